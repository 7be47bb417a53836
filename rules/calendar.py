"""The names of the months, and the time of year in a campaign."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.errors import Refusal

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)


def shortened(names: Sequence[str]) -> str:
    """A pattern for any of the names, down to its first three letters."""
    return "|".join(name[:end].lower() for name in names for end in range(len(name), 2, -1))


MONTH_PATTERN = rf"({shortened(MONTHS)})\.?"


def month_number(name: str) -> int | None:
    if not re.fullmatch(MONTH_PATTERN, name.lower()):
        return None
    return [each[:3] for each in MONTHS].index(name[:3].title()) + 1


@dataclass(frozen=True)
class Calendar:
    start: int | None = None  # of month 1, counted in months from the year 0
    past: tuple[int | None, ...] = ()  # the start that was in force as each month ended

    def start_for(self, month: int) -> int | None:
        return self.past[month - 1] if 0 < month <= len(self.past) else self.start

    def name(self, month: int) -> str:
        """Name a month, as "June 1793", or as "month 3" if the months have no names."""
        start = self.start_for(month)
        if start is None:
            return f"month {month}"
        year, index = divmod(start + month - 1, len(MONTHS))
        return f"{MONTHS[index]} {year}"

    def title(self, month: int) -> str:
        return self.name(month).capitalize()

    def year(self, month: int) -> str:
        """Name a month's year, as "1793". It is empty if the months have no names."""
        return "" if self.start_for(month) is None else self.name(month).split()[-1]

    def month_of_year(self, month: int) -> int:
        """January is 1. Where months have no names, month 1 is January."""
        return ((self.start_for(month) or 0) + month - 1) % len(MONTHS) + 1


def start_named_in(summary: str, month: int) -> int | None:
    """Read a calendar's start from the summary of a month's end, such as "June 1793 ends"."""
    named = re.match(rf"({'|'.join(MONTHS)}) ([0-9]{{1,5}}) ", summary)
    return int(named[2]) * len(MONTHS) + MONTHS.index(named[1]) + 1 - month if named else None


def calendar_from(typed: str, present: int) -> Calendar:
    """The calendar in which the present month has the typed name."""
    words = re.findall(r"[^\W_]+", typed)
    year = next((word for word in words if re.fullmatch("[1-9][0-9]{2,3}", word)), None)
    rest = "".join(word for word in words if word != year)
    month = int(rest) if re.fullmatch("0?[1-9]|1[0-2]", rest) else month_number(rest)
    if len(words) != 2 or not year or not month:
        raise Refusal(f"I cannot read “{typed}” as a month and a year.", "Write it like June 1793.")
    return Calendar(int(year) * len(MONTHS) + month - present)


@dataclass(frozen=True)
class Season:
    """What the rules need to know of the campaign, beyond one character's sheet."""

    month: int = 1
    month_of_year: int | None = None  # January is 1; with none, every month will do
    holders: Mapping[str, int] = field(default_factory=dict)  # how many hold each position
