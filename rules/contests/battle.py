"""A battle: riding check, Battle Result, death number, death roll."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import Literal, Self, get_args

from rules.book.rulebook import Rulebook
from rules.contests.check import Check, make_check, read_table
from rules.contests.honours import Honour, Prize, claim, next_rank, on_offer
from rules.contests.odds import reaching
from rules.dice import Dice, Die, total
from rules.frame import EQUESTRIAN, FACES, MILITARY, Count, Digits, Name, Result, Score, Total
from rules.sheet.character import Character
from rules.sheet.mounts import Ridden
from rules.sheet.service import rank_of, regiment_of

MAX_MODIFIER = 20
MAX_PARTY = 40
BRAVERIES = range(10)  # from which a player may choose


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
    honours: tuple[Honour, ...] = ()

    @property
    def death_number(self) -> int:
        return self.table_number + sum(value for _, value in self.modifiers)

    @property
    def died(self) -> bool:
        return total(self.death_dice) >= self.death_number

    @property
    def chance_of_death(self) -> Fraction:
        return reaching(self.death_number)

    @property
    def dice(self) -> tuple[Die, ...]:
        honours = [die for each in self.honours for die in (*each.roll, *each.worth)]
        return (*(self.riding.dice if self.riding else ()), self.die, *self.death_dice, *honours)


@dataclass(frozen=True)
class Soldier:
    name: Name
    bravery: Total
    is_own_choice: bool


@dataclass(frozen=True)
class Party:
    """A battle that several characters will fight together."""

    id: Count
    name: Name  # the deployment

    modifier: Total
    mounted: bool | None = None
    soldiers: dict[Digits, Soldier] = field(default_factory=dict)  # by the character's id
    status: Literal["open", "fought", "cancelled"] = "open"

    def without(self, character: int) -> Self:
        rest = {key: each for key, each in self.soldiers.items() if key != str(character)}
        return replace(self, soldiers=rest)


@dataclass(frozen=True)
class Risk:
    death: Fraction
    mention: Fraction  # of at least one
    promotion: Fraction
    plunder: Fraction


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
    if battle.died:
        return replace(character, status="dead"), battle
    if table := rulebook.battle.honours_in(deployment):
        offered = on_offer(
            rulebook, character, table, result, bravery, riding.result if riding else None
        )
        character, honours = claim(rulebook, character, table, result, offered, dice)
        battle = replace(battle, honours=honours)
    return character, battle


def risk(
    rulebook: Rulebook,
    character: Character,
    deployment: str,
    bravery: int,
    modifier: int,
    mount: Ridden | None,
) -> Risk:
    """Exact, by fighting the battle for each riding die and battle die."""
    table, cases = rulebook.battle.honours_in(deployment), []
    for faces in product(FACES, repeat=2 if mount else 1):
        # Only the numbers to beat are read, so the other dice do not matter.
        dice = Dice(lambda sides: sides, kept=faces)
        after, battle = fight(rulebook, character, deployment, bravery, modifier, mount, dice)
        rider = character.with_score(EQUESTRIAN, after.scores[EQUESTRIAN])
        riding, lives = battle.riding.result if battle.riding else None, 1 - battle.chance_of_death
        offered = on_offer(rulebook, rider, table, battle.result, bravery, riding) if table else []
        chances = {each.prize: reaching(each.number) for each in offered}
        mention, step, plunder = (chances.get(each, Fraction()) for each in get_args(Prize))
        if not next_rank(rulebook, rider):
            mention, step = 1 - (1 - mention) * (1 - step), Fraction()
        cases.append((1 - lives, lives * mention, lives * step, lives * plunder))
    return Risk(*(sum(column, Fraction()) / len(cases) for column in zip(*cases, strict=True)))
