"""A battle: riding check, Battle Result, death number, death roll."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from statistics import mean
from typing import Literal, Self

from rules.battle.honours import Honour, claim, next_rank, on_offer
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.service import rank_of, regiment_of
from rules.checks.check import Check, make_check, read_table
from rules.checks.odds import reaching
from rules.dice import Dice, Die, total
from rules.frame import EQUESTRIAN, FACES, MILITARY, Count, Digits, Name, Result, Score, Total
from rules.stable.mounts import Ridden

MAX_MODIFIER = 20
MAX_SOLDIERS = 40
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
    week: Count | None = None  # of an order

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
        riding = self.riding.dice if self.riding else ()
        honours = [die for each in self.honours for die in (*each.roll, *each.worth)]
        return (*riding, self.die, *self.death_dice, *honours)


@dataclass(frozen=True)
class Soldier:
    name: Name
    bravery: Total
    is_own_choice: bool


@dataclass(frozen=True)
class Muster:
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
    modifier_name: str = "GM",
) -> tuple[Character, Battle]:
    riding_die = dice.roll() if mount else None
    die = dice.roll()
    death_dice = (dice.roll(), dice.roll())
    modifiers = [
        ("bravery", -bravery),
        ("rank", rank_of(rulebook, character).death_modifier),
        ("regiment", regiment_of(rulebook, character).death_modifier),
    ]
    riding = None
    if riding_die:
        character, riding = make_check(
            rulebook, character, EQUESTRIAN, die=riding_die, dice=dice, mount=mount
        )
        modifiers.append(("riding", rulebook.battle.riding[riding.result - 1]))
    if modifier:
        modifiers.append((modifier_name, modifier))
    military = character.scores[MILITARY]
    result = read_table(rulebook, military, die.face)
    table_number = rulebook.battle.deployments[deployment][result - 1]
    battle = Battle(
        deployment=deployment,
        military=military,
        die=die,
        result=result,
        table_number=table_number,
        modifiers=tuple(modifiers),
        death_dice=death_dice,
        riding=riding,
    )
    if battle.died:
        return replace(character, status="dead"), battle
    if table := rulebook.battle.honours_in(deployment):
        riding_result = riding.result if riding else None
        offered = on_offer(
            rulebook, character, table, result, bravery=bravery, riding=riding_result
        )
        character, honours = claim(rulebook, character, table, result, offered=offered, dice=dice)
        battle = replace(battle, honours=honours)
    return character, battle


def battle_headline(name: str, battle: Battle) -> str:
    return f"{name} {'falls in' if battle.died else 'survives'} battle: {battle.deployment}"


def risk(
    rulebook: Rulebook,
    character: Character,
    deployment: str,
    bravery: int,
    modifier: int,
    mount: Ridden | None,
) -> Risk:
    """Work out the exact chances, by fighting the battle for each riding die and battle die."""
    table = rulebook.battle.honours_in(deployment)
    cases = []
    for faces in product(FACES, repeat=2 if mount else 1):
        # Only the numbers to beat are read, so the other dice do not matter.
        dice = Dice(lambda sides: sides, kept=faces)
        after, battle = fight(
            rulebook,
            character,
            deployment,
            bravery=bravery,
            modifier=modifier,
            mount=mount,
            dice=dice,
        )
        rider = character.with_score(EQUESTRIAN, after.scores[EQUESTRIAN])
        riding = battle.riding.result if battle.riding else None
        offered = []
        if table:
            offered = on_offer(
                rulebook, rider, table, battle.result, bravery=bravery, riding=riding
            )
        chances = {each.prize: reaching(each.number) for each in offered}
        mention = chances.get("mention", Fraction())
        promotion = chances.get("promotion", Fraction())
        plunder = chances.get("plunder", Fraction())
        if not next_rank(rulebook, rider):  # a promotion that cannot be given is a mention
            mention = 1 - (1 - mention) * (1 - promotion)
            promotion = Fraction()
        death = battle.chance_of_death
        lives = 1 - death
        cases.append(
            Risk(
                death=death,
                mention=lives * mention,
                promotion=lives * promotion,
                plunder=lives * plunder,
            )
        )
    return Risk(
        death=mean(case.death for case in cases),
        mention=mean(case.mention for case in cases),
        promotion=mean(case.promotion for case in cases),
        plunder=mean(case.plunder for case in cases),
    )
