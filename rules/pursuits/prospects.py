"""The exact odds of a pursuit."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from rules.battle.battle import fight
from rules.book.amounts import NOTHING, expression, extremes
from rules.book.chapters import Outcome, Pursuit
from rules.book.rulebook import Rulebook
from rules.checks.odds import Distribution, odds
from rules.dice import Dice
from rules.frame import FACES
from rules.positions.needs import level_in_amounts
from rules.stable.mounts import Ridden
from rules.weeks.activity import Situation


@dataclass(frozen=True, eq=False)  # hashed by identity, so that its wording can be cached
class Prospect:
    outcomes: list[tuple[Outcome, Fraction]]  # each with its chance
    falls_in_battle: Fraction  # with the outcomes' chances, this makes 1
    crowns: Fraction  # the mean of the outcomes, before the cost
    social_points: Fraction  # the mean of the outcomes and of any check, but not of a battle's own
    level: int  # at which the amounts are read

    @property
    def death(self) -> Fraction:
        fatal = (chance for outcome, chance in self.outcomes if outcome.dies)
        return sum(fatal, self.falls_in_battle)


def prospect(
    situation: Situation, pursuit: Pursuit, riding: Ridden | None = None, bravery: int = 0
) -> Prospect:
    level = level_in_amounts(situation.rulebook, situation.character)
    if pursuit.battle:
        totals = _survivals(situation, pursuit, pursuit.battle, riding, bravery)
        return _prospect_of(pursuit, level, totals)
    if pursuit.check:
        score = situation.character.scores[pursuit.check]
        return _checked(situation.rulebook, pursuit, level, score, riding.steps if riding else 0)
    return _rolled(pursuit, level)


def worst_loss(situation: Situation, pursuit: Pursuit) -> int:
    level = level_in_amounts(situation.rulebook, situation.character)
    least = min(extremes(outcome.crowns, level)[0] for outcome in pursuit.outcomes)
    placings = (pursuit.winner, pursuit.loser)
    least += min(0, *(extremes(each.crowns, level)[0] for each in placings))
    return max(0, -least)


@lru_cache(maxsize=2048)
def _checked(rulebook: Rulebook, pursuit: Pursuit, level: int, score: int, steps: int) -> Prospect:
    check = odds(rulebook, score, steps)
    return _prospect_of(pursuit, level, check.results, check.social_points)


@lru_cache(maxsize=2048)
def _rolled(pursuit: Pursuit, level: int) -> Prospect:
    """A pursuit with no roll has the total 0."""
    totals = expression(pursuit.roll or NOTHING).distribution(level=level)
    return _prospect_of(pursuit, level, totals)


def _prospect_of(
    pursuit: Pursuit, level: int, totals: Distribution, points: Fraction = Fraction()
) -> Prospect:
    outcomes = [(outcome, _chance_of(outcome, pursuit, totals)) for outcome in pursuit.outcomes]
    crowns = Fraction()
    for outcome, chance in outcomes:
        crowns += chance * expression(outcome.crowns).mean(level=level)
        points += chance * expression(outcome.social_points).mean(level=level)
    return Prospect(
        outcomes=outcomes,
        falls_in_battle=1 - sum(totals.values(), Fraction()),
        crowns=crowns,
        social_points=points,
        level=level,
    )


def _chance_of(outcome: Outcome, pursuit: Pursuit, totals: Distribution) -> Fraction:
    chances = (chance for total, chance in totals.items() if pursuit.outcome_of(total) is outcome)
    return sum(chances, Fraction())


def _survivals(
    situation: Situation, pursuit: Pursuit, deployment: str, riding: Ridden | None, bravery: int
) -> Distribution:
    """The chance of living through a battle with each Battle Result."""
    rulebook = situation.rulebook
    throws = list(product(FACES, repeat=2 if riding else 1))
    chances: Distribution = defaultdict(Fraction)
    for faces in throws:
        # Only the death number is read, so the other dice do not matter.
        dice = Dice(lambda sides: sides, kept=faces)
        _, battle = fight(
            rulebook,
            situation.character,
            deployment=rulebook.battle.named(deployment),
            bravery=bravery,
            modifier=pursuit.modifier,
            mount=riding,
            dice=dice,
        )
        chances[battle.result] += (1 - battle.chance_of_death) / len(throws)
    return chances
