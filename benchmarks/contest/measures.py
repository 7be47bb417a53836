"""The measures of a contest, each beside its target."""

from collections import Counter
from dataclasses import replace
from statistics import mean, stdev

from benchmarks.contest.ways import GOOD_RIDER, RIDER, SOLDIER, WAYS
from benchmarks.contest.year import play_year, seating
from rules.frame import EQUESTRIAN, HUNTING, POINT

_BATTLES_IN_SUMMER = 3
_REPLAYED = 4  # one year in so many is played again, with one habit of one player changed


def report(forecasts, seeds):
    """Yield the lines of two tables: the measures, and how each way fared."""
    careers = []
    gains = {way.name: [] for way in WAYS}
    by_purebred = []
    for count, seed in enumerate(seeds):
        year = play_year(forecasts, seed, seating(seed))
        careers += year
        if count % _REPLAYED == 0:
            way = WAYS[count // _REPLAYED % len(WAYS)]
            seat = seating(seed).index(way)
            gains[way.name].append(_loss(forecasts, seed, year, seat, keeps_company=False))
            if riders := _good_riders(year):
                by_purebred.append(_loss(forecasts, seed, year, riders[0], purebred_from=None))
    yield from _measures(careers, gains, by_purebred, years=len(seeds))
    yield ""
    yield from _ways(careers, gains, years=len(seeds))


def _loss(forecasts, seed, year, seat, **habits):
    """The levels that one player loses when the year is played again with other habits."""
    ways = seating(seed)
    ways[seat] = replace(ways[seat], **habits)
    return year[seat].level - play_year(forecasts, seed, ways)[seat].level


def _good_riders(year):
    """The seats of those who start as good riders, in any way but ride and repeat."""
    return [
        seat
        for seat, career in enumerate(year)
        if career.way != RIDER and career.first_scores[EQUESTRIAN] >= GOOD_RIDER * POINT
    ]


def _measures(careers, gains, by_purebred, years):
    wins = [_won(careers, way, years) for way in WAYS]
    in_company = [gain for each in gains.values() for gain in each]
    weak = [each.place <= 3 for each in careers if _starts_weak(each)]
    summers = [all(each.battles) for each in careers if _saw_the_summer_out(each)]
    yield "| Measure | Target | Found |"
    yield "|---|---|---|"
    yield f"| Years won by one way | 8% to 35% | {min(wins):.1%} to {max(wins):.1%} |"
    yield f"| Years won by ride and repeat | under 8% | {_won(careers, RIDER, years):.1%} |"
    yield f"| Levels gained by keeping company | at least 1 | {_mean_text(in_company)} |"
    yield f"| Levels that a purebred gains a good rider | above 0 | {_mean_text(by_purebred)} |"
    yield f"| A soldier's summer survived | at least 75% | {_share_text(summers)} |"
    yield f"| First three, from a weak start | none | {_share_text(weak)} |"


def _ways(careers, gains, years):
    yield "| Way | Years won | Mean level | Levels by company | Weeks of sport | Deaths |"
    yield "|---|---|---|---|---|---|"
    for way in (*WAYS, RIDER):
        own = [each for each in careers if each.way == way]
        tally = sum((each.tally for each in own), Counter())
        cells = [
            way.name,
            f"{_won(careers, way, years):.1%}",
            f"{mean(each.level for each in own):.1f}",
            _mean_text(gains.get(way.name, [])),
            f"{tally['weeks of sport'] / tally['weeks']:.0%}",
            f"{mean(each.deaths for each in own):.1%}",
        ]
        yield f"| {' | '.join(cells)} |"


def _won(careers, way, years):
    return sum(each.win for each in careers if each.way == way) / years


def _starts_weak(career):
    return max(career.first_scores[HUNTING], career.first_scores[EQUESTRIAN]) <= 2 * POINT


def _saw_the_summer_out(career):
    """Whether a soldier fought all three battles, or fell in one of them."""
    is_complete = len(career.battles) == _BATTLES_IN_SUMMER or not all(career.battles)
    return career.way == SOLDIER and is_complete


def _mean_text(values):
    """The mean, with its 95% interval."""
    if len(values) < 2:
        return "–"
    return f"{mean(values):.1f} ± {2 * stdev(values) / len(values) ** 0.5:.1f}"


def _share_text(trials):
    return f"{mean(trials):.1%} of {len(trials):,}" if trials else "–"
