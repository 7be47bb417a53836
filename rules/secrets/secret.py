"""A check or a battle that has been rolled, and counts for nothing until it is revealed."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from rules.battle.battle import Battle, fight
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import PursuitTerms
from rules.checks.check import Check, make_check
from rules.checks.hunt_and_ride import set_out
from rules.dice import Dice, Die
from rules.errors import Refusal
from rules.frame import Count, Pace


@dataclass(frozen=True)
class Secret:
    id: Count
    character: Count
    summary: Annotated[str, Field(max_length=2000)]
    roll: Annotated[Check | Battle, Field(discriminator="kind")]
    is_outing: bool = False  # which has a week and a price to pay
    status: Literal["waiting", "revealed", "discarded"] = "waiting"
    pursuit: PursuitTerms | None = None  # if the roll is part of one
    outcome_dice: tuple[Die, ...] = ()  # which that pursuit threw afterwards

    @property
    def name(self) -> str:
        return "A secret roll"

    @property
    def thrown(self) -> tuple[Die, ...]:
        """Its dice, in the order in which they were thrown."""
        roll = self.roll
        if isinstance(roll, Check):
            return roll.dice
        riding = roll.riding.dice if roll.riding else ()
        tries = [die for each in roll.honours for die in each.roll]
        worth = [die for each in roll.honours for die in each.worth]
        return (*riding[:1], roll.die, *roll.death_dice, *riding[1:], *tries, *worth)


def verdict(roll: Check | Battle) -> str:
    if isinstance(roll, Check):
        return f"Result {roll.result}"
    return f"Battle Result {roll.result}, {'killed' if roll.died else 'alive'}"


def play_out(
    rulebook: Rulebook, character: Character, secret: Secret, pace: Pace, dice: Dice
) -> tuple[Character, Check | Battle]:
    """Make the roll again, on the sheet as it now stands. `dice` hold what was thrown."""
    roll = secret.roll
    if isinstance(roll, Battle):
        if roll.deployment not in rulebook.battle.deployments:
            raise Refusal(f"The rules no longer have {roll.deployment}.")
        modifiers = dict(roll.modifiers)
        return fight(
            rulebook,
            character,
            roll.deployment,
            bravery=-modifiers.get("bravery", 0),
            modifier=modifiers.get("GM", 0),
            mount=roll.riding.mount if roll.riding else None,
            dice=dice,
        )
    ability = rulebook.require_practised(roll.ability)
    price = None
    if secret.is_outing:
        character = set_out(rulebook, character, ability, pace)
        price = rulebook.abilities[ability].outing_price or None
    character, check = make_check(
        rulebook,
        character,
        ability,
        dice.roll(),
        dice,
        mount=roll.mount,
        reason=roll.reason,
        difficulty=roll.difficulty or "ordinary",
    )
    return character, replace(check, price=price)
