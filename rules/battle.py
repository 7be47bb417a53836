"""A battle: riding check, Battle Result, death number, death roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Literal

from rules.character import Character
from rules.check import Check, make_check, read_table
from rules.dice import Dice, Die, total
from rules.frame import EQUESTRIAN, FACES, MILITARY, Name, Result, Score, Total
from rules.mounts import Ridden
from rules.rulebook import Rulebook
from rules.service import rank_of, regiment_of

MAX_MODIFIER = 20


@dataclass(frozen=True)
class Battle:
    deployment: Name
    military: Score
    die: Die
    result: Result
    table_number: Total
    modifiers: tuple[tuple[Name, Total], ...]
    death_dice: tuple[Die, Die]
    riding: Check | None = None
    kind: Literal["battle"] = "battle"

    @property
    def death_number(self) -> int:
        return self.table_number + sum(value for _, value in self.modifiers)

    @property
    def died(self) -> bool:
        return total(self.death_dice) >= self.death_number

    @property
    def chance_of_death(self) -> Fraction:
        throws = [first + second for first, second in product(FACES, FACES)]
        return Fraction(sum(throw >= self.death_number for throw in throws), len(throws))

    @property
    def dice(self) -> tuple[Die, ...]:
        return (*(self.riding.dice if self.riding else ()), self.die, *self.death_dice)


def fight(
    rulebook: Rulebook,
    character: Character,
    deployment: str,
    bravery: int,
    modifier: int,
    mount: Ridden | None,
    dice: Dice,
) -> tuple[Character, Battle]:
    riding_die = dice.roll() if mount else None
    die, death_dice = dice.roll(), (dice.roll(), dice.roll())
    modifiers = [
        ("bravery", -bravery),
        ("rank", rank_of(rulebook, character).death_modifier),
        ("regiment", regiment_of(rulebook, character).death_modifier),
    ]
    riding = None
    if riding_die:
        character, riding = make_check(rulebook, character, EQUESTRIAN, riding_die, dice, mount)
        modifiers.append(("riding", rulebook.battle.riding[riding.result - 1]))
    if modifier:
        modifiers.append(("GM", modifier))
    military = character.scores[MILITARY]
    result = read_table(rulebook, military, die.face)
    table_number = rulebook.battle.deployments[deployment][result - 1]
    battle = Battle(
        deployment, military, die, result, table_number, tuple(modifiers), death_dice, riding
    )
    return replace(character, status="dead") if battle.died else character, battle
