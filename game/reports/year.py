"""The records of a year, read from the ends of its months."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from db.actions import Action
from rules.month.calendar import MonthEnd
from rules.month.standings import Standing, rank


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


def review(closings: Sequence[Action]) -> Year:
    """One who has since died or retired keeps any record."""
    names = {}
    points = Counter[int]()
    months_led = Counter[int]()
    best_month = Counter[int]()
    levels = Counter[int]()
    for closing in closings:
        for change, end in closing.events(MonthEnd):
            character = change.subject
            names[character] = change.name
            points[character] += end.month_points
            best_month[character] = max(best_month[character], end.month_points)
            if end.level and end.level_before:
                levels[character] += end.level - end.level_before
        months_led.update(
            each.character for each in ranked(closing) if each.place == 1 and not each.is_tied
        )
    return Year(
        most_points=_record(points, names),
        most_months_led=_record(months_led, names),
        best_month=_record(best_month, names),
        most_levels=_record(levels, names),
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
