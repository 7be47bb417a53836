"""The exact odds of a pursuit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from rules.battle.battle import risk
from rules.book.amounts import NOTHING, expression, extremes
from rules.book.chapters import Outcome, Pursuit
from rules.book.rulebook import Rulebook
from rules.checks.odds import Distribution, odds
from rules.frame import EQUESTRIAN
from rules.positions.needs import level_in_amounts
from rules.stable.mounts import Ridden
from rules.weeks.activity import Situation


@dataclass(frozen=True, eq=False)  # hashed by identity, so that its wording can be cached
class Prospect:
    outcomes: list[tuple[Outcome, Fraction]]  # each with its chance
    falls_in_battle: Fraction  # with the outcomes' chances, this makes 1
    crowns: Fraction  # the mean of the outcomes and of any plunder, before the cost
    social_points: Fraction  # the mean of the outcomes and of any check or mention
    level: int  # at which the amounts are read

    @property
    def death(self) -> Fraction:
        fatal = (chance for outcome, chance in self.outcomes if outcome.dies)
        return sum(fatal, self.falls_in_battle)


def prospect(
    situation: Situation, pursuit: Pursuit, riding: Ridden | None = None, bravery: int = 0
) -> Prospect:
    if pursuit.battle:
        return _fought(situation, pursuit, pursuit.battle, riding, bravery)
    level = level_in_amounts(situation.rulebook, situation.character)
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


def _fought(
    situation: Situation, pursuit: Pursuit, deployment: str, riding: Ridden | None, bravery: int
) -> Prospect:
    rulebook = situation.rulebook
    character = situation.character
    battle = risk(
        rulebook,
        character,
        deployment=rulebook.battle.named(deployment),
        bravery=bravery,
        modifier=pursuit.modifier,
        mount=riding,
    )
    points = battle.social_points
    if riding:
        points += odds(rulebook, character.scores[EQUESTRIAN], riding.steps).social_points
    level = level_in_amounts(rulebook, character)
    found = _prospect_of(pursuit, level, battle.survivals, points)
    return replace(found, crowns=found.crowns + battle.crowns)
