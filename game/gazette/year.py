"""The records of a year, read from the ends of its months."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from db.actions import Action
from rules.characters.standings import Standing, rank
from rules.month.accounts import MonthEnd


@dataclass(frozen=True)
class Record:
    names: list[str]  # of all who share it
    figure: int


@dataclass(frozen=True)
class Year:
    most_points: Record | None
    most_months_led: Record | None
    best_month: Record | None
    most_levels: Record | None


class YearSoFar:
    """A year so far. One who has since died or retired keeps any record."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._points = Counter[int]()
        self._months_led = Counter[int]()
        self._best_month = Counter[int]()
        self._levels = Counter[int]()

    def add(self, closing: Action) -> None:
        for change, end in closing.events(MonthEnd):
            character = change.subject
            self._names[character] = change.name
            self._points[character] += end.month_points
            self._best_month[character] = max(self._best_month[character], end.month_points)
            if end.level and end.level_before:
                self._levels[character] += end.level - end.level_before
        self._months_led.update(
            each.character for each in ranked(closing) if each.place == 1 and not each.is_tied
        )

    def year(self) -> Year:
        return Year(
            most_points=_record(self._points, self._names),
            most_months_led=_record(self._months_led, self._names),
            best_month=_record(self._best_month, self._names),
            most_levels=_record(self._levels, self._names),
        )


def ranked(closing: Action) -> list[Standing]:
    """Rank by Social Points or, if levels were on, by Social Level and the month's points."""
    ends = closing.events(MonthEnd)
    return rank(
        ((change.subject, change.name, end.level or end.social_points) for change, end in ends),
        {change.subject: end.month_points for change, end in ends if end.level},
    )


def _record(figures: Counter[int], names: Mapping[int, str]) -> Record | None:
    best = max(figures.values(), default=0)
    if best <= 0:
        return None
    return Record([names[each] for each, figure in figures.items() if figure == best], best)
