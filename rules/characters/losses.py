"""A price buys something, and is paid whole or not at all. A loss takes what the purse has."""

from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.frame import Count


@dataclass(frozen=True)
class Shortfall:
    """The part of a loss that the purse could not meet."""

    crowns: Count
    is_owed: bool  # or else it is let go, as the rules have no debts


def is_price(crowns: int, social_points: int) -> bool:
    return crowns < 0 < social_points


def gain_or_lose(
    rulebook: Rulebook, character: Character, crowns: int
) -> tuple[Character, Shortfall | None]:
    """Put Crowns into the purse or, if they are negative, take as many of them as it has."""
    lacking = -(character.crowns + crowns)
    if lacking <= 0:
        return character.paid(crowns), None
    is_owed = rulebook.characters.debts
    debt = character.debt + lacking if is_owed else character.debt
    return replace(character, crowns=0, debt=debt), Shortfall(lacking, is_owed)
