"""A race: its card, each runner's ride, and the finishing order."""

import dataclasses
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.checks.check import Check, make_check, read_table
from rules.dice import OUTCOME, Dice, Die, Falls
from rules.frame import EQUESTRIAN, FACES, MAX_FIELD, Count, Digits, Name, Result, Score, Total
from rules.racing.bets import Bet
from rules.stable.mounts import Ridden, any_of_quality

MIN_FIELD = 2


@dataclass(frozen=True)
class Entry:
    character: Count
    mount: Count


@dataclass(frozen=True)
class Race:
    id: Count
    name: Name
    fee: Count
    prize: Count
    rivals: Annotated[tuple[Score, ...], Field(max_length=MAX_FIELD)]
    entries: Annotated[tuple[Entry, ...], Field(max_length=MAX_FIELD)] = ()
    status: Literal["open", "run", "cancelled"] = "open"
    rival_names: tuple[Name, ...] = ()
    fame: Count = 0
    at_month_end: bool = False
    bets: dict[Digits, Bet] = dataclasses.field(default_factory=dict)  # by the number of the action
    winner: Name | None = None
    fixture: Name | None = None  # its key, if the rulebook opened it
    month: Count | None = None  # of a fixture

    @property
    def bets_in_order(self) -> list[Bet]:
        return [self.bets[key] for key in sorted(self.bets, key=int)]

    @property
    def characters(self) -> list[int]:
        riders = [entry.character for entry in self.entries]
        backers = [bet.backer for bet in self.bets.values()]
        return riders + backers

    @property
    def can_run(self) -> bool:
        return self.field >= MIN_FIELD and bool(self.entries)

    def staked_on(self, runner: int) -> int:
        return sum(bet.crowns for bet in self.bets.values() if bet.runner == runner)

    def rival(self, number: int) -> str:
        if number <= len(self.rival_names):
            return self.rival_names[number - 1]
        return rival_name(number)

    @property
    def field(self) -> int:
        return len(self.entries) + len(self.rivals)

    @property
    def purse(self) -> int:
        return self.prize + self.fee * len(self.entries)


@dataclass(frozen=True)
class Runner:
    """One ride. An unnamed rival has no `character`, and no sheet for a `check` to change."""

    name: Name
    score: Score
    mount: Ridden
    riding_die: Die
    result: Result
    race_die: Die
    bonus: Total
    character: Count | None = None
    check: Check | None = None
    roll_off: tuple[Die, ...] = ()
    rival: Count | None = None

    @property
    def key(self) -> int:
        """The number by which a bet names this runner: a character's id, or minus a rival's."""
        return self.character or -(self.rival or 0)

    @property
    def total(self) -> int:
        return self.race_die.face + self.bonus

    @property
    def dice(self) -> tuple[Die, ...]:
        riding = self.check.dice if self.check else (self.riding_die,)
        return (*riding, self.race_die, *self.roll_off)

    @property
    def falls(self) -> Falls:
        thrown = {
            OUTCOME: (self.riding_die,),
            "race": (self.race_die,),
            "social": self.check.social_dice if self.check else (),
            "roll-off": self.roll_off,
        }
        return {key: tuple((len(FACES), die.face) for die in dice) for key, dice in thrown.items()}


@dataclass(frozen=True)
class Finish:
    race: Name
    place: Count
    field: Count
    runner: Runner
    winnings: Count
    kind: Literal["finish"] = "finish"
    fame: Count = 0
    kept: Count | None = None  # how many of its dice an undone month's end had rolled already
    race_id: Count | None = None  # releases 1 and 2 recorded only the name

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.runner.dice


@dataclass(frozen=True)
class Unrun:
    """An entry that was never run, as the race was called off or the entry withdrawn."""

    race: Name
    fee: Count  # which has come back
    kind: Literal["unrun"] = "unrun"
    is_withdrawn: bool = False


def rival_name(number: int) -> str:
    return f"Rival {number}"


def ride(
    rulebook: Rulebook, character: Character, mount: Ridden, dice: Dice
) -> tuple[Character, Runner]:
    runner = _run(rulebook, character.name, character.scores[EQUESTRIAN], mount, dice)
    character, check = make_check(
        rulebook, character, EQUESTRIAN, die=runner.riding_die, dice=dice, mount=mount
    )
    return character, replace(runner, character=character.id, check=check)


def ride_rival(rulebook: Rulebook, race: Race, number: int, dice: Dice) -> Runner:
    mount = any_of_quality(rulebook, rulebook.race.rival_mount)
    runner = _run(rulebook, race.rival(number), race.rivals[number - 1], mount, dice)
    return replace(runner, rival=number)


def finish(
    race: Race, runners: Sequence[Runner], dice: Dice, own_dice: Mapping[int, Dice] | None = None
) -> list[Finish]:
    """The purse goes to the winner, and to nobody if that is a rival.

    A runner whose key is in `own_dice` rolls off with those.
    """

    def roll(runner: Runner) -> Die:
        return (own_dice or {}).get(runner.key, dice).roll("roll-off")

    finishes = []
    for place, runner in enumerate(_in_order(runners, roll), 1):
        is_rewarded = place == 1 and bool(runner.character)
        finishes.append(
            Finish(
                race=race.name,
                place=place,
                field=len(runners),
                runner=runner,
                winnings=race.purse if is_rewarded else 0,
                fame=race.fame if is_rewarded else 0,
                race_id=race.id,
            )
        )
    return finishes


def chances(rulebook: Rulebook, field: Sequence[tuple[int, int]]) -> list[Fraction]:
    """Each runner's exact chance of winning, from its score and its mount's steps.

    A roll-off favours nobody, so one who is level with k others wins 1 time in k + 1. For each
    way of finishing, a polynomial counts the ways in which k are level and the rest behind.
    """
    ways = [_ways_to_finish(rulebook, score, steps) for score, steps in field]
    scale = math.lcm(*range(1, len(field) + 1))  # keeps every share of a tie a whole number
    wins = [0] * len(field)
    behind = [0] * len(field)  # each runner's ways of finishing worse than the merit in hand
    for merit in sorted({merit for each in ways for merit in each}):
        factors = [(lower, each[merit]) for lower, each in zip(behind, ways, strict=True)]
        everybody = [1]
        for lower, level in factors:
            terms = zip([*everybody, 0], [0, *everybody], strict=True)
            everybody = [as_many * lower + one_fewer * level for as_many, one_fewer in terms]
        shares = {
            (lower, level): _share(everybody, lower, level, scale)
            for lower, level in set(factors)
            if level
        }
        wins = [won + shares.get(each, 0) for won, each in zip(wins, factors, strict=True)]
        behind = [lower + level for lower, level in factors]
    throws = len(FACES) ** (2 * len(field))
    return [Fraction(won, scale * throws) for won in wins]


def _ways_to_finish(rulebook: Rulebook, score: int, steps: int) -> Counter[tuple[int, int]]:
    """Count the throws of a runner's two dice that give each merit. A greater merit wins."""
    results = [read_table(rulebook, score, face, steps) for face in FACES]
    return Counter(
        (race_face + rulebook.race.riding[result - 1], -result)
        for result in results
        for race_face in FACES
    )


def _share(everybody: list[int], lower: int, level: int, scale: int) -> int:
    """Divide one runner out of the polynomial, and weigh each count of ties."""
    others = share = 0
    for ties in reversed(range(len(everybody) - 1)):
        others = (everybody[ties + 1] - lower * others) // level
        share += level * others * (scale // (ties + 1))
    return share


def _run(rulebook: Rulebook, name: str, score: int, mount: Ridden, dice: Dice) -> Runner:
    riding_die = dice.roll()
    race_die = dice.roll("race")
    result = read_table(rulebook, score, riding_die.face, mount.steps)
    bonus = rulebook.race.riding[result - 1]
    return Runner(
        name=name,
        score=score,
        mount=mount,
        riding_die=riding_die,
        result=result,
        race_die=race_die,
        bonus=bonus,
    )


def _merit(runner: Runner) -> tuple[int, ...]:
    return (-runner.total, runner.result, *(-die.face for die in runner.roll_off))


def _in_order(runners: Sequence[Runner], roll: Callable[[Runner], Die]) -> list[Runner]:
    """Sort by highest total, then by the better Result, then by roll-offs until no tie is left."""
    order = []
    for _, group in groupby(sorted(runners, key=_merit), key=_merit):
        tied = list(group)
        if len(tied) > 1:
            again = [replace(each, roll_off=(*each.roll_off, roll(each))) for each in tied]
            tied = _in_order(again, roll)
        order += tied
    return order
