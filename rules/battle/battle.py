"""A battle: riding check, Battle Result, death number, death roll."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import Literal, Self

from rules.battle.honours import Honour, claim, next_rank, on_offer
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.service import rank_of, regiment_of
from rules.checks.check import Check, make_check, read_table
from rules.checks.odds import MEAN_FACE, Distribution, reaching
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
    survivals: Distribution  # the chance of living through the battle with each Battle Result
    mention: Fraction  # the chance of at least one
    promotion: Fraction
    plunder: Fraction
    crowns: Fraction  # the mean of the plunder
    social_points: Fraction  # the mean of the mentions' points

    @property
    def death(self) -> Fraction:
        return 1 - sum(self.survivals.values(), Fraction())


def at_bravery(bravery: int) -> str:
    return f", at bravery {bravery}" if bravery else ""


def bravery_can_win(rulebook: Rulebook, deployment: str) -> bool:
    """Whether bravery brings anything but danger. Where it does not, nobody is asked for it."""
    table = rulebook.battle.honours_in(deployment)
    if table is None or not rulebook.battle.honours_bravery:
        return False
    return any(number is not None for number in (*table.mention, *table.promotion))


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
    die = dice.roll("battle")
    death_dice = (dice.roll("death"), dice.roll("death"))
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
    throws = list(product(FACES, repeat=2 if mount else 1))
    survivals: Distribution = defaultdict(Fraction)
    mention = promotion = plunder = crowns = mentions = Fraction()
    for faces in throws:
        # Only the numbers to beat are read, so the other dice do not matter.
        dice = Dice(lambda sides: sides)
        dice.repeat(map(Die, faces))
        after, battle = fight(
            rulebook,
            character,
            deployment,
            bravery=bravery,
            modifier=modifier,
            mount=mount,
            dice=dice,
        )
        lives = (1 - battle.chance_of_death) / len(throws)
        survivals[battle.result] += lives
        if table is None:
            continue
        rider = character.with_score(EQUESTRIAN, after.scores[EQUESTRIAN])
        riding = battle.riding.result if battle.riding else None
        offered = on_offer(rulebook, rider, table, battle.result, bravery=bravery, riding=riding)
        chances = defaultdict(Fraction, {each.prize: reaching(each.number) for each in offered})
        if next_rank(rulebook, rider):
            promotion += lives * chances["promotion"]
            mention += lives * chances["mention"]
            mentions += lives * chances["mention"]
        else:  # a promotion that cannot be given is a mention
            mention += lives * (1 - (1 - chances["mention"]) * (1 - chances["promotion"]))
            mentions += lives * (chances["mention"] + chances["promotion"])
        column = battle.result - 1
        haul = MEAN_FACE * table.plunder_dice[column] * table.plunder_crowns[column]
        plunder += lives * chances["plunder"]
        crowns += lives * chances["plunder"] * haul
    return Risk(
        survivals=dict(survivals),
        mention=mention,
        promotion=promotion,
        plunder=plunder,
        crowns=crowns,
        social_points=mentions * rulebook.battle.mention_dice * MEAN_FACE,
    )
