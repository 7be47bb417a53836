"""What a player expects of an order, from the exact odds that the game shows before choosing."""

from dataclasses import dataclass

from rules.checks.odds import odds
from rules.company.chances import Contender, chances
from rules.frame import EQUESTRIAN, POINT, row_of
from rules.pursuits.prospects import prospect
from rules.pursuits.pursuit import ride_in
from rules.stable.mounts import ridden, usual_mount


@dataclass(frozen=True)
class Forecast:
    points: float = 0
    crowns: float = 0  # before the cost
    growth: float = 0  # of the score that is checked
    position: str | None = None  # the one that it may bring
    chance: float = 0  # of that


class Forecasts:
    """Exact odds are slow, so each is worked out once for a rulebook."""

    def __init__(self, rulebook):
        self.rulebook = rulebook
        self._known = {}

    def form(self, situation, ability):
        mount = usual_mount(situation.character, situation.stable)
        steps = ridden(self.rulebook, mount).steps if ability == EQUESTRIAN else 0
        return Contender(row_of(situation.character.scores[ability]) * POINT, steps)

    def of_check(self, situation, ability):
        form = self.form(situation, ability)
        if form not in self._known:
            exact = odds(self.rulebook, form.score, form.steps)
            self._known[form] = Forecast(
                points=float(exact.social_points), growth=float(exact.score_change)
            )
        return self._known[form]

    def of_pursuit(self, situation, terms):
        pursuit = self.rulebook.pursuits[terms.pursuit]
        form = self.form(situation, pursuit.check) if pursuit.check else None
        case = (terms.pursuit, situation.character.level, form)
        if case not in self._known:
            _, riding = ride_in(situation, pursuit, terms)
            exact = prospect(situation, pursuit, riding)
            gains = [(each.gain, chance) for each, chance in exact.outcomes if each.gain]
            growth = self.of_check(situation, pursuit.check).growth if pursuit.check else 0
            for outcome, chance in exact.outcomes:
                growth += float(chance) * sum(outcome.scores.values()) / POINT
            self._known[case] = Forecast(
                points=float(exact.social_points),
                crowns=float(exact.crowns),
                growth=growth,
                position=gains[0][0] if gains else None,
                chance=float(sum(chance for _, chance in gains)),
            )
        return self._known[case]

    def of_challenge(self, key, own, other):
        """The chances of winning and of dying, given the situation of each side."""
        pursuit = self.rulebook.pursuits[key]
        forms = (self.form(own, pursuit.check), self.form(other, pursuit.check))
        if (key, forms) not in self._known:
            exact = chances(self.rulebook, pursuit, *forms)
            self._known[key, forms] = (float(exact.wins), float(exact.dies))
        return self._known[key, forms]
