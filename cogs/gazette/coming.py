"""The Gazette's last column: next month's fixtures, the vacant positions and the deadline."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.gazette.story import COMING, Story
from cogs.kit.text import bold, capitalised, escape
from game.gazette.gazette import Gazette
from rules.numbers import counted, crowns_text, entry_fee_text
from rules.racing.race import Race


def stories(gazette: Gazette, moment: Callable[[int], str] | None) -> list[Story]:
    lines = [*map(_fixture, gazette.fixtures), *_vacancies(gazette), _deadline(gazette, moment)]
    return [Story(COMING, line) for line in lines]


def _fixture(race: Race) -> str:
    terms = [entry_fee_text(race.fee)]
    if race.prize:
        terms.append(f"a prize of {crowns_text(race.prize)}")
    return f"{bold(race.name)} is to be run: {', '.join(terms)}."


def _vacancies(gazette: Gazette) -> Iterator[str]:
    """A line for each group. Spare room in a club that anybody may join is no vacancy."""
    free_seats = gazette.went_to_press.free_seats or {}
    groups = defaultdict(list)
    for key, position in gazette.rulebook.positions.items():
        free = free_seats.get(key)
        if free and (position.seats == 1 or not position.open):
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
