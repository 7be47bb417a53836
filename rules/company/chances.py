"""What company brings: points by Social Level, and the exact chances of a challenge."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from rules.book.chapters import Pursuit
from rules.book.rulebook import Rulebook
from rules.checks.check import read_table
from rules.dice import Dice, Die
from rules.frame import FACES

# The host's points for a guest who stands at most so many levels below him.
_HOSTS_POINTS = ((3, 1), (6, 0), (8, -1), (10, -2))
_HOSTS_LEAST = -3


@dataclass(frozen=True)
class Contender:
    """All that decides a check: a score, and a mount's steps."""

    score: int
    steps: int = 0


@dataclass(frozen=True)
class Chances:
    wins: Fraction
    dies: Fraction


def guests_points(host_level: int, guest_level: int) -> int:
    return max(0, math.ceil(Fraction(host_level - guest_level, 2)))


def hosts_points(host_level: int, guest_level: int) -> int:
    gap = host_level - guest_level
    return next((points for most, points in _HOSTS_POINTS if gap <= most), _HOSTS_LEAST)


def is_fatal(pursuit: Pursuit, first_result: int, second_result: int) -> bool:
    """Whether the loser of a challenge dies."""
    margin = pursuit.fatal_margin
    return margin is not None and abs(first_result - second_result) >= margin


def peril_of(pursuit: Pursuit) -> str:
    """Return all that decides who dies in a pursuit, as text to compare. A safe one has none."""
    outcomes = pursuit.outcomes
    causes = {
        "outcome": any(each.dies for each in outcomes),
        "winner": pursuit.winner.dies,
        "loser": pursuit.loser.dies,
        f"margin {pursuit.fatal_margin}": pursuit.fatal_margin is not None,
    }
    parts = [cause for cause, applies in causes.items() if applies]
    if not parts:
        return ""
    if causes["outcome"]:
        parts += [f"{each.up_to}:{each.dies}" for each in outcomes]
    return ", ".join([pursuit.check or pursuit.roll or "", *parts])


def best_of(results: dict[int, int], dice: Mapping[int, Dice]) -> tuple[int, dict[int, list[Die]]]:
    """Whose Result is best, and the dice of each who was in a roll-off for it."""
    tied = [number for number, result in results.items() if result == min(results.values())]
    roll_offs: dict[int, list[Die]] = {}
    while len(tied) > 1:
        for number in tied:
            roll_offs.setdefault(number, []).append(dice[number].roll("roll-off"))
        highest = max(roll_offs[number][-1].face for number in tied)
        tied = [number for number in tied if roll_offs[number][-1].face == highest]
    return tied[0], roll_offs


def chances(rulebook: Rulebook, pursuit: Pursuit, own: Contender, other: Contender) -> Chances:
    """One side's chances in a challenge. A roll-off favours nobody."""
    wins = dies = Fraction()
    share = Fraction(1, len(FACES) ** 2)
    for own_face, other_face in product(FACES, repeat=2):
        result = read_table(rulebook, own.score, own_face, own.steps)
        against = read_table(rulebook, other.score, other_face, other.steps)
        if result == against:
            won = Fraction(1, 2)
        else:
            won = Fraction(1) if result < against else Fraction()
        wins += share * won
        if pursuit.outcome_of(result).dies:
            dies += share
            continue
        if pursuit.winner.dies:
            dies += share * won
        if pursuit.loser.dies or is_fatal(pursuit, result, against):
            dies += share * (1 - won)
    return Chances(wins, dies)
