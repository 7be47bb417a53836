"""A race: its card, each runner's ride, and the finishing order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field

from rules.character import Character
from rules.check import Check, make_check, read_table
from rules.dice import Dice, Die
from rules.frame import EQUESTRIAN, Count, Name, Result, Score, Total
from rules.mounts import Ridden, any_of_quality
from rules.rulebook import Rulebook

MIN_FIELD = 2
MAX_FIELD = 40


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

    @property
    def total(self) -> int:
        return self.race_die.face + self.bonus

    @property
    def dice(self) -> tuple[Die, ...]:
        riding = self.check.dice if self.check else (self.riding_die,)
        return (*riding, self.race_die, *self.roll_off)


@dataclass(frozen=True)
class Finish:
    race: Name
    place: Count
    field: Count
    runner: Runner
    winnings: Count
    kind: Literal["finish"] = "finish"

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.runner.dice


def rival_name(number: int) -> str:
    return f"Rival {number}"


def ride(
    rulebook: Rulebook, character: Character, mount: Ridden, dice: Dice
) -> tuple[Character, Runner]:
    runner = _run(rulebook, character.name, character.scores[EQUESTRIAN], mount, dice)
    character, check = make_check(rulebook, character, EQUESTRIAN, runner.riding_die, dice, mount)
    return character, replace(runner, character=character.id, check=check)


def ride_rivals(rulebook: Rulebook, race: Race, dice: Dice) -> list[Runner]:
    mount = any_of_quality(rulebook, rulebook.race.rival_mount)
    return [
        _run(rulebook, rival_name(number), score, mount, dice)
        for number, score in enumerate(race.rivals, 1)
    ]


def finish(race: Race, runners: Sequence[Runner], dice: Dice) -> list[Finish]:
    """The purse goes to the winner, and to nobody if that is a rival."""
    return [
        Finish(
            race.name,
            place,
            len(runners),
            runner,
            winnings=race.purse if place == 1 and runner.character else 0,
        )
        for place, runner in enumerate(_in_order(runners, dice), 1)
    ]


def _run(rulebook: Rulebook, name: str, score: int, mount: Ridden, dice: Dice) -> Runner:
    riding_die, race_die = dice.roll(), dice.roll()
    result = read_table(rulebook, score, riding_die.face, mount.steps)
    bonus = rulebook.race.riding[result - 1]
    return Runner(name, score, mount, riding_die, result, race_die, bonus)


def _merit(runner: Runner) -> tuple[int, ...]:
    return (-runner.total, runner.result, *(-die.face for die in runner.roll_off))


def _in_order(runners: Sequence[Runner], dice: Dice) -> list[Runner]:
    """Highest total, then the better Result, then roll-offs until every tie is broken."""
    order = []
    for _, group in groupby(sorted(runners, key=_merit), key=_merit):
        tied = list(group)
        if len(tied) > 1:
            again = [replace(each, roll_off=(*each.roll_off, dice.roll())) for each in tied]
            tied = _in_order(again, dice)
        order += tied
    return order
