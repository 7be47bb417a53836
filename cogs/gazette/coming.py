"""The Gazette's last column: next month's fixtures and seasons, new vacancies and the deadline."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from cogs.gazette.story import COMING, Story
from cogs.kit.text import bold, capitalised, escape
from game.gazette.gazette import Gazette
from rules.book.chapters import Months, Position, Pursuit
from rules.book.rulebook import Rulebook
from rules.calendar import MONTHS, Calendar
from rules.names import some_of
from rules.numbers import counted, crowns_text, entry_fee_text
from rules.positions.needs import needs_text
from rules.racing.race import Race


def stories(gazette: Gazette, moment: Callable[[int], str] | None) -> list[Story]:
    lines = [
        *season_lines(gazette.rulebook, gazette.campaign.calendar, gazette.month + 1),
        *map(_fixture, gazette.fixtures),
        *_vacancies(gazette),
        _deadline(gazette, moment),
    ]
    return [Story(COMING, line) for line in lines]


@lru_cache(maxsize=64)  # every /play shows them
def season_lines(rulebook: Rulebook, calendar: Calendar, month: int) -> Sequence[str]:
    """The pursuits and positions whose season begins or ends in this month or the next."""
    things: list[Pursuit | Position] = [*rulebook.pursuits.values(), *rulebook.positions.values()]
    things.sort(key=lambda each: calendar.month_of_year(month) not in each.needs.months)
    names = defaultdict(list)
    for each in things:
        if when := _season(calendar, month, each.needs.months):
            whom = needs_text(rulebook, each.needs.model_copy(update={"months": ()}))
            names[f"{when}, {escape(whom)}" if whom else when].append(bold(each.name))
    return [f"{some_of(alike, 4)}: {terms}." for terms, alike in names.items()]


def _season(calendar: Calendar, month: int, months: Months) -> str:
    """Such as "from June to August". It is empty if that is not yet news, or no longer."""

    def is_open(number: int) -> bool:
        return calendar.month_of_year(number) in months

    def name(number: int) -> str:
        return calendar.name(number).removesuffix(f" {calendar.year(number)}")

    first = last = month if is_open(month) else month + 1
    if not is_open(first) or len(set(months)) == len(MONTHS):
        return ""
    while is_open(last + 1):
        last += 1
    if is_open(first - 1):
        return f"until the end of {name(last)}" if last <= month + 1 else ""
    return f"in {name(first)}" if first == last else f"from {name(first)} to {name(last)}"


def _fixture(race: Race) -> str:
    terms = [entry_fee_text(race.fee)]
    if race.prize:
        terms.append(f"a prize of {crowns_text(race.prize)}")
    return f"{bold(race.name)} is to be run: {', '.join(terms)}."


def _vacancies(gazette: Gazette) -> Iterator[str]:
    """Each is named once. Spare room in a club that anybody may join is no vacancy."""
    free_seats = gazette.went_to_press.free_seats or {}
    groups = defaultdict(list)
    for key, position in gazette.rulebook.positions.items():
        free = free_seats.get(key, 0)
        if free > gazette.formerly_free.get(key, 0) and (position.seats == 1 or not position.open):
            seats = f" ({counted(free, 'seat')})" if position.seats != 1 else ""
            groups[position.group_name].append(escape(position.name) + seats)
    for group, names in groups.items():
        label = f"{group} vacant" if group else "vacant"
        yield f"{bold(capitalised(label))}: {'; '.join(names)}."


def _deadline(gazette: Gazette, moment: Callable[[int], str] | None) -> str:
    month = gazette.campaign.calendar.name(gazette.month + 1)
    noted = gazette.went_to_press
    if noted.due_at is None:
        return f"{capitalised(month)} now opens."
    if moment:
        return f"The deadline for {month} is {moment(noted.due_at)}."
    zone = noted.timezone or "UTC"
    due = datetime.fromtimestamp(noted.due_at, ZoneInfo(zone))
    return f"The deadline for {month} is {due:%A} {due.day} {due:%B %Y, %H:%M} ({escape(zone)})."
