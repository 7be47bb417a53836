"""Reading a deadline as people type it. Every word is used, or the text is refused."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from rules.calendar import MONTH_PATTERN, MONTHS, month_number, shortened
from rules.errors import Refusal
from rules.month.schedule import exact_zone
from rules.names import either
from rules.numbers import parse_whole

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


_EXAMPLE = "Write it like “friday 8pm” or “5 March 20:00”."
_WEEKDAY = rf"(next )?({shortened(WEEKDAYS)})s?\.?"
_DAY = r"(\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?: (20\d\d)(?! ?h))?"
_FILLER = {"at", "on", "the", "of", "by", "in", "this", "coming", "every", "time", "@", "-"}
_MINUTES = {"m": 1, "h": 60, "d": 1440, "w": 7 * 1440, "f": 14 * 1440}  # by a unit's first letter
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = rf"{'|'.join(_COUNTS)}|\d{{1,3}}"
_DAYS = r"d|days?|w|wks?|week(?:s|ly)?|fortnight(?:s|ly)?"
_LENGTH = re.compile(rf"(?:every )?({_COUNT})? ?({_DAYS})")
_NAMED_DAY = rf"(?:today|tonight|tomorrow|{shortened(WEEKDAYS)})"


@dataclass(frozen=True)
class Reading:
    moment: datetime  # on the clock that was meant
    zone: str | None  # if the text names one


def read_deadline(typed: str, now: datetime) -> Reading:
    """Read the moment that the text names. `now` is on the campaign's clock."""
    words = _Words(typed)
    instant = words.timestamp()
    if instant is None:
        return _read_words(words, typed, now)
    zone = words.zone()
    local = instant.astimezone(ZoneInfo(zone) if zone else now.tzinfo or UTC)
    return Reading(_existing(local.replace(second=0, fold=0)), zone)


def read_days(typed: str) -> int:
    """Read a number of days, such as "7", "7d" or "a week"."""
    found = _LENGTH.fullmatch(typed.strip().lower())
    return _length(found).days if found else parse_whole(typed)


def _length(found: re.Match[str]) -> timedelta:
    count, unit = found.groups("1")
    return timedelta(minutes=(_COUNTS.get(count) or int(count)) * _MINUTES[unit[0]])


def _read_words(words: "_Words", typed: str, now: datetime) -> Reading:
    offset = words.offset()
    span = words.span()
    clock = words.clock()
    day = words.day()
    if day.has_stray_week:
        raise words.unreadable()
    clock = clock or words.bare_hour()
    zone = words.zone()
    here: tzinfo = offset or (ZoneInfo(zone) if zone else now.tzinfo or UTC)
    now = now.astimezone(here).replace(second=0, microsecond=0)
    if span is not None:
        has_part_of_a_day = bool(span % timedelta(days=1))
        if day.is_given or (clock and has_part_of_a_day):
            raise words.unreadable()
        if not clock:
            # Hours are time that passes, and whole days keep the time on the clock.
            exact = (now.astimezone(UTC) + span).astimezone(here)
            return Reading(exact if has_part_of_a_day else now + span, zone)
        day.ahead = span.days
    if clock and clock.is_doubtful and not day.is_given:
        raise Refusal(f"“{typed}” could be a time of day, or something else.", _EXAMPLE)
    if clock is None:
        if not day.is_given:
            raise words.unreadable()
        if (first := day.dates(now.date())[0]) < now.date():
            raise Refusal(f"{date_text(first)} is past.", "Give a time that is still to come.")
        raise Refusal(f"“{typed}” gives no hour.", "Add one, like 20:00 or 8pm.")
    since_midnight = _since_midnight(clock, words.part_of_day)
    runs_past_midnight = since_midnight > timedelta(days=1)
    if runs_past_midnight and now.hour < 6 and day.could_be(now.date() - timedelta(days=1)):
        raise Refusal("At this hour, that could be the present night or another.", "Give the date.")
    moments = [
        datetime.combine(each, datetime.min.time(), here) + since_midnight
        for each in day.dates(now.date())
    ]
    moment = next((each for each in moments if each > now), moments[-1])
    return Reading(_existing(moment), zone)


def date_text(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}"


@dataclass(frozen=True)
class _Clock:
    hour: int
    minute: int = 0
    half: str = ""  # "a" or "p"
    is_24_hour: bool = False
    is_doubtful: bool = False  # with no day beside it, 24h could be a span, and 15.01 a date


@dataclass
class _Day:
    readings: tuple[tuple[int, int | None], ...] = ()  # a day and month; two if 3/4 could be either
    year: int | None = None
    weekday: int | None = None
    is_next: bool = False
    ahead: int | None = None
    weeks_on: int = 0  # "a week on Friday" counts from the coming Friday
    is_next_week: bool = False  # "Friday next week" is in the calendar's next week

    @property
    def is_given(self) -> bool:
        return bool(self.readings) or self.weekday is not None or self.ahead is not None

    @property
    def has_stray_week(self) -> bool:
        """Whether a week is named beside a day that it cannot be counted from."""
        if self.is_next_week and (self.weekday is None or self.weeks_on or self.ahead is not None):
            return True
        return bool(self.weeks_on or self.is_next_week) and bool(self.readings or self.is_next)

    def could_be(self, yesterday: date) -> bool:
        """In the small hours, people still speak from the evening before."""
        return not self.readings and (self.ahead is not None or self.weekday == yesterday.weekday())

    def dates(self, today: date) -> list[date]:
        """The date meant, and then the one to take if its hour has passed."""
        if self.readings or self.ahead is not None:
            return [self._one_date(today)]
        if self.weekday is None:
            return [today, today + timedelta(days=1)]
        if self.weeks_on or self.is_next_week:
            return [self._in_a_later_week(today, self.weekday)]
        coming = today + timedelta(days=(self.weekday - today.weekday()) % 7)
        later = coming + timedelta(days=7)
        if self.is_next and self.weekday > today.weekday():
            raise Refusal(
                f"“Next {WEEKDAYS[self.weekday]}” could be {date_text(coming)} or "
                f"{date_text(later)}.",
                "Give the date.",
            )
        return [later] if self.is_next and coming == today else [coming, later]

    def _in_a_later_week(self, today: date, weekday: int) -> date:
        if self.is_next_week:
            # Some begin their week on Monday, and some on Sunday.
            from_monday = weekday - today.weekday()
            from_sunday = (weekday + 1) % 7 - (today.weekday() + 1) % 7
            days_ahead = {7 + from_monday, 7 + from_sunday}
        else:
            coming = (weekday - today.weekday()) % 7
            # On a Friday, the count could start today or from the Friday to come.
            days_ahead = {7 * self.weeks_on + start for start in (coming, coming or 7)}
        found = [today + timedelta(days=days) for days in sorted(days_ahead)]
        if len(found) > 1:
            options = either([date_text(each) for each in found])
            raise Refusal(f"That could be {options}.", "Give the date.")
        return found[0]

    def _one_date(self, today: date) -> date:
        firsts = [self._first(day, month, today) for day, month in self.readings]
        found = sorted({first for first in firsts if first})
        if self.ahead is not None:
            named = today + timedelta(days=self.ahead)
            found = [named] if not self.readings or named in found else []
        if not found:
            raise Refusal("There is no such date.", _EXAMPLE)
        fitting = [each for each in found if self.weekday in (None, each.weekday())]
        if not fitting:
            wanted = WEEKDAYS[self.weekday or 0]
            raise Refusal(f"{date_text(found[0])} is no {wanted}.", "Give the weekday or the date.")
        if len(fitting) > 1:
            options = either(
                [f"{each.day:02} {MONTHS[each.month - 1]} {each.year}" for each in fitting]
            )
            raise Refusal(f"That date could be {options}.", "Write the month in words.")
        return fitting[0]

    def _first(self, day: int, month: int | None, today: date) -> date | None:
        """Find the first such date from today on or, if a year was typed, in that year."""
        years = [self.year] if self.year else [today.year, today.year + 1]
        months = range(1, 13) if month is None else [month]
        for year in years:
            for each in months:
                with suppress(ValueError):
                    if (found := date(year, each, day)) >= today or self.year:
                        return found
        return None


class _Words:
    """Typed text, from which each part is taken as it is understood."""

    def __init__(self, typed: str) -> None:
        self._typed = typed
        text = re.sub(r"(?<=\d)t(?=\d\d:)", " ", typed.lower().replace("’", "'"))
        self._text = " ".join(re.sub(r"[,()]|(?<=\d)(?=z$|[+]\d)|\.$", " ", text).split())
        self.part_of_day = "night" if "tonight" in self._text else ""
        if part := self._take(r"(morning|afternoon|evening|night)"):
            self.part_of_day = part[1]

    def unreadable(self) -> Refusal:
        return Refusal(f"I cannot read “{self._typed}” as a date and time.", _EXAMPLE)

    def timestamp(self) -> datetime | None:
        """Take a moment in Discord's markup, in any of its styles."""
        found = self._take(r"<t:(\d{1,11})(?::[tdfrs])?>")
        return datetime.fromtimestamp(int(found[1]), UTC) if found else None

    def offset(self) -> tzinfo | None:
        self._text = re.sub(r"^(\d{4}-\S+ [\d:]+)(-\d\d:\d\d)$", r"\1 \2", self._text)
        found = self._take(r"(?:(?:utc|gmt) ?)?([+−-])(0?\d|1[0-4])(?::?([0-5]\d))?$")
        if not found:
            return None
        size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(size if found[1] == "+" else -size)

    def span(self) -> timedelta | None:
        found = self._take(rf"in ({_COUNT}) ?(min(?:ute)?s?|hours?|hrs|h|{_DAYS})")
        found = found or self._take(rf"^{_LENGTH.pattern}$")
        return _length(found) if found else None

    def clock(self) -> _Clock | None:
        if found := self._take(r"(?:12(?::00)? ?)?(noon|midday|midnight)"):
            return _Clock(24 if found[1] == "midnight" else 12, is_24_hour=True)
        if found := self._take(r"(\d\d?)(?:[:.](\d\d)(?::00)?)? ?([ap])\.?m\.?"):
            return _Clock(int(found[1]), int(found[2] or 0), half=found[3])
        if found := self._take(r"(\d\d?)(?:[:.]?(\d\d) ?(?:h|hrs|hours)|h(\d\d))"):
            return _Clock(int(found[1]), int(found[2] or found[3]), is_24_hour=True)
        if found := self._take(r"(\d\d?) ?h"):
            return _Clock(int(found[1]), is_24_hour=True, is_doubtful=not 12 < int(found[1]) < 24)
        found = self._take(r"(\d\d?)(:)(\d\d)(?::00)?") or self._take(r"(\d\d?)(\.)(\d\d)")
        if not found:
            return None
        is_date_like = found[2] == "." and 1 <= int(found[3]) <= len(MONTHS)
        # 11:59 is as often the evening, except after a date that begins with its year.
        is_iso = len(found[1]) == 2 and bool(re.search(r"\d{4}-\d\d-\d\d", self._text))
        is_24_hour = is_iso or found[1][0] == "0"
        return _Clock(int(found[1]), int(found[3]), is_24_hour=is_24_hour, is_doubtful=is_date_like)

    def bare_hour(self) -> _Clock | None:
        if self._typed.strip().isdigit():  # an hour, or a day of the month
            raise self.unreadable()
        if found := self._take(r"(\d\d)(\d\d)"):
            return _Clock(int(found[1]), int(found[2]), is_24_hour=True)
        found = self._take(r"(\d\d?)(?: ?o'?clock)?")
        return _Clock(int(found[1]), is_24_hour=found[1][0] == "0") if found else None

    def day(self) -> _Day:
        day = _Day()
        if self._take(rf"[1-5](?:st|nd|rd|th) {_WEEKDAY}"):  # "the 3rd Saturday"
            raise Refusal("I cannot count weekdays within a month.", "Give the date.")
        day.is_next_week = bool(self._take(r"next week"))
        day.weeks_on = self._weeks_on()
        if found := self._take(r"(day after tomorrow|today|tonight|tomorrow)"):
            day.ahead = _DAYS_AHEAD[found[1]] + 7 * day.weeks_on
        if found := self._take(_WEEKDAY):
            day.weekday = [each[:3] for each in WEEKDAYS].index(found[2][:3].title())
            day.is_next = bool(found[1])
        year = None
        if found := self._take(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)"):
            year = found[1]
            day.readings = ((int(found[3]), int(found[2])),)
        elif found := self._take(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)?)?"):
            first = int(found[1])
            second = int(found[3])
            year = found[4]
            day.readings = ((first, second), (second, first))
        elif found := self._take(rf"{_DAY}(?: of |[ -])?{MONTH_PATTERN}{_YEAR}"):
            year = found[3]
            day.readings = ((int(found[1]), month_number(found[2])),)
        elif found := self._take(rf"{MONTH_PATTERN} ?(?:the )?{_DAY}{_YEAR}"):
            year = found[3]
            day.readings = ((int(found[2]), month_number(found[1])),)
        elif found := self._take(r"(\d\d?)(?:st|nd|rd|th)"):
            day.readings = ((int(found[1]), None),)
        if year:
            day.year = 2000 + int(year) if len(year) == 2 else int(year)
        return day

    def _weeks_on(self) -> int:
        """Take the weeks of "a week today", "two weeks on Friday" or "Friday week"."""
        length = rf"(?<!every )({'|'.join(_COUNTS)}|[1-9]\d?) (week|fortnight)s?"
        if found := self._take(rf"{length}(?: on| from)?(?= {_NAMED_DAY}\b)"):
            count = _COUNTS.get(found[1]) or int(found[1])
            return 2 * count if found[2] == "fortnight" else count
        self._text, weeks = re.subn(rf"\b({_NAMED_DAY}) week(?!\S)", r"\1", self._text, count=1)
        return weeks

    def zone(self) -> str | None:
        """Whatever is left must be a zone."""
        rest = " ".join(word for word in self._text.split() if word not in _FILLER)
        zone = exact_zone(rest) if rest else None
        if rest and not zone:
            raise Refusal(f"I cannot read “{rest}” as part of a date and time.", _EXAMPLE)
        return zone

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self._text)
        if found:
            before = self._text[: found.start()]
            after = self._text[found.end() :]
            self._text = " ".join(f"{before} {after}".split())
        return found


def _since_midnight(clock: _Clock, part_of_day: str) -> timedelta:
    """Measure a time from the start of the named day, whose night runs on past 24 hours."""
    hour = clock.hour
    half = clock.half
    if clock.minute > 59 or (hour, clock.minute) > (24, 0) or (half and not 1 <= hour <= 12):
        raise Refusal("There is no such time of day.", _EXAMPLE)
    if part_of_day and not half and 1 <= hour <= 12 and (part_of_day, hour) != ("morning", 12):
        is_small_hour = part_of_day == "night" and (hour < 6 or hour == 12)
        half = "a" if part_of_day == "morning" or is_small_hour else "p"
    if half:
        hour %= 12
        if half == "p":
            hour += 12
    elif (hour, clock.minute) == (12, 0) and not clock.is_24_hour:
        raise Refusal("Is 12:00 noon or midnight?", "Write “noon” or “midnight”.")
    elif 1 <= hour <= 12 and not clock.is_24_hour:
        time = f"{hour}:{clock.minute:02}" if clock.minute else str(hour)
        raise Refusal(f"Is {time} in the morning or the evening?", f"Write {time}am or {time}pm.")
    if part_of_day == "night" and hour < 6:
        hour += 24
    elif clock.half == "a" and hour == 0 and not clock.minute:
        raise Refusal("12am could begin the day or end it.", "Write “midnight” or 00:00.")
    elif part_of_day and (hour < 12) != (part_of_day == "morning"):
        raise Refusal(f"{hour}:{clock.minute:02} is not in the {part_of_day}.", _EXAMPLE)
    return timedelta(hours=hour, minutes=clock.minute)


def _existing(moment: datetime) -> datetime:
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise Refusal(
            f"The clocks change at about {moment:%H:%M} on {date_text(moment)}, so that time "
            "comes twice or never.",
            "Choose another hour.",
        )
    return moment
