"""Social Levels: what a month's points must reach, and what comes of them."""

from dataclasses import dataclass

from rules.book.rulebook import Rulebook
from rules.characters.character import Character


@dataclass(frozen=True)
class Stakes:
    level: int
    to_hold: int
    to_rise: int
    support: int


def level_of(rulebook: Rulebook, character: Character) -> int:
    return character.level or rulebook.society.starting_level


def stakes_at(rulebook: Rulebook, level: int) -> Stakes:
    society = rulebook.society
    return Stakes(
        level=level,
        to_hold=society.points_to_hold * level,
        to_rise=society.points_to_rise * (level + 1),
        support=society.support * level,
    )


def level_after(rulebook: Rulebook, level: int, points: int, *, is_supported: bool) -> int:
    society = rulebook.society
    floor = min(level, society.lowest_level)  # one who is below the lowest level falls no further
    if not is_supported:
        return max(floor, level - 1)
    after = level
    for _ in range(society.most_change):
        stakes = stakes_at(rulebook, after)
        if points >= stakes.to_rise and after >= level:
            after += 1
        elif points < stakes.to_hold and after <= level:
            after -= 1
    return max(floor, after)
