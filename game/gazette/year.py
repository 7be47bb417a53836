"""The records of a year, read from the ends of its months."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from db.actions import Action
from rules.characters.standings import Standing, rank
from rules.month.accounts import MonthEnd

Feat = Literal["points", "led", "month", "levels"]


@dataclass(frozen=True)
class Record:
    feat: Feat
    names: list[str]  # of all who share it
    figure: int


def records(closings: Iterable[Action]) -> list[Record]:
    """One who has since died or retired keeps any record."""
    names = {}
    figures: dict[Feat, Counter[int]] = {feat: Counter() for feat in get_args(Feat)}
    for closing in closings:
        for change, end in closing.events(MonthEnd):
            character = change.subject
            names[character] = change.name
            figures["points"][character] += end.month_points
            figures["month"][character] = max(figures["month"][character], end.month_points)
            if end.level and end.level_before:
                figures["levels"][character] += end.level - end.level_before
        figures["led"].update(
            each.character for each in ranked(closing) if each.place == 1 and not each.is_tied
        )
    return [
        Record(feat, [names[each] for each in tally if tally[each] == best], best)
        for feat, tally in figures.items()
        if (best := max(tally.values(), default=0)) > 0
    ]


def ranked(closing: Action) -> list[Standing]:
    """Rank by Social Points or, if levels were on, by Social Level and the month's points."""
    ends = closing.events(MonthEnd)
    return rank(
        ((change.subject, change.name, end.level or end.social_points) for change, end in ends),
        {change.subject: end.month_points for change, end in ends if end.level},
    )
