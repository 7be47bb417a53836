"""Exact odds, worked out from the tables in force."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from rules.book.rulebook import Rulebook
from rules.checks.check import read_table, score_after
from rules.frame import FACES, MAX_SCORE, MIN_SCORE, POINT, RESULTS, ROWS
from rules.lessons.courses import CourseOffer

MAX_OUTINGS = 100
BAND = (Fraction(1, 10), Fraction(9, 10))

_GOOD_RESULTS = (1, 2, 3)
MEAN_FACE = Fraction(sum(FACES), len(FACES))

Distribution = dict[int, Fraction]


@dataclass(frozen=True)
class Odds:
    results: dict[int, Fraction]
    score_change: Fraction  # in whole points
    social_points: Fraction

    @cached_property
    def goes_well(self) -> Fraction:
        return sum((self.results[result] for result in _GOOD_RESULTS), Fraction())


@dataclass(frozen=True)
class Spread:
    low: int
    median: int
    high: int


@dataclass(frozen=True)
class Forecast:
    spreads: list[Spread]  # before the first outing, and after each
    final: Distribution
    touches_top: Fraction  # at any time, the start included
    touches_bottom: Fraction


class Lessons(NamedTuple):
    crowns: int = 0
    weeks: int = 0


@lru_cache(maxsize=2048)
def odds(rulebook: Rulebook, score: int, steps: int = 0) -> Odds:
    results = [read_table(rulebook, score, face, steps) for face in FACES]
    change = sum(score_after(rulebook, score, result) - score for result in results)
    social_dice = sum(rulebook.check.social_dice[result - 1] for result in results)
    return Odds(
        results={result: Fraction(results.count(result), len(FACES)) for result in RESULTS},
        score_change=Fraction(change, len(FACES) * POINT),
        social_points=social_dice * MEAN_FACE / len(FACES),
    )


def paying_score(rulebook: Rulebook, steps: int = 0) -> int | None:
    """The lowest score from which every higher one gains Social Points on average."""
    paying = None
    for row in reversed(ROWS):
        if odds(rulebook, row * POINT, steps).social_points <= 0:
            break
        paying = row * POINT
    return paying


def best_lessons(offers: Sequence[CourseOffer], gap: int, *, in_haste: bool) -> Lessons:
    """The fewest Crowns that raise a score by `gap` or, in haste, the fewest weeks."""

    def cost(route: Lessons) -> tuple[int, int]:
        return (route.weeks, route.crowns) if in_haste else (route.crowns, route.weeks)

    best = [Lessons()]  # for each gap from 0 up
    for needed in range(1, gap + 1):
        routes = []
        for last in offers:
            rest = best[max(0, needed - last.gain)]
            routes.append(Lessons(rest.crowns + last.price, rest.weeks + last.weeks))
        best.append(min(routes, key=cost))
    return best[-1]


def forecast(rulebook: Rulebook, score: int, steps: int, outings: int) -> Forecast:
    @cache
    def next_scores(score: int) -> list[int]:
        results = (read_table(rulebook, score, face, steps) for face in FACES)
        return [score_after(rulebook, score, result) for result in results]

    def walk(stop_at: int | None = None) -> Iterator[Counter[int]]:
        """After each outing, how many sequences of dice end at each score."""
        ways = Counter({score: 1})
        yield ways
        for _ in range(outings):
            earlier = ways
            ways = Counter[int]()
            for start, count in earlier.items():
                ends = [start] * len(FACES) if start == stop_at else next_scores(start)
                for end in ends:
                    ways[end] += count
            yield ways

    def touches(edge: int) -> Fraction:
        *_, ways = walk(stop_at=edge)
        return Fraction(ways[edge], ways.total())

    stages = list(walk())
    sequences = stages[-1].total()
    return Forecast(
        spreads=[_spread(ways) for ways in stages],
        final={end: Fraction(count, sequences) for end, count in sorted(stages[-1].items())},
        touches_top=touches(MAX_SCORE),
        touches_bottom=touches(MIN_SCORE),
    )


def _spread(ways: Counter[int]) -> Spread:
    scores = sorted(ways)
    running = list(accumulate(ways[score] for score in scores))

    def quantile(share: Fraction) -> int:
        needed = share * running[-1]
        return next(score for score, upto in zip(scores, running, strict=True) if upto >= needed)

    return Spread(quantile(BAND[0]), quantile(Fraction(1, 2)), quantile(BAND[1]))


def points_from(rulebook: Rulebook, score: int, steps: int, outings: int) -> Distribution:
    """The Social Points that some outings in a row bring, each moving the score for the next."""
    states: dict[int, Distribution] = {score: {0: Fraction(1)}}
    for _ in range(outings):
        earlier = states
        states = defaultdict(lambda: defaultdict(Fraction))
        for start, totals in earlier.items():
            for result, chance in odds(rulebook, start, steps).results.items():
                if not chance:
                    continue
                end = score_after(rulebook, start, result)
                throws = _throws(rulebook.check.social_dice[result - 1])
                for (points, so_far), (gain, share) in product(totals.items(), throws.items()):
                    states[end][points + gain] += so_far * chance * share
    final: Distribution = defaultdict(Fraction)
    for totals in states.values():
        for points, chance in totals.items():
            final[points] += chance
    return final


@cache
def _throws(dice: int) -> Distribution:
    """The total of some d6, taken away if their number is negative."""
    if not dice:
        return {0: Fraction(1)}
    sign = 1 if dice > 0 else -1
    totals: Distribution = defaultdict(Fraction)
    for (rest, chance), face in product(_throws(dice - sign).items(), FACES):
        totals[rest + sign * face] += chance / len(FACES)
    return totals


def reaching(number: int) -> Fraction:
    """The chance that 2d6 reach a number."""
    return sum((chance for total, chance in _throws(2).items() if total >= number), Fraction())
