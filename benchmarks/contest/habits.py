"""Whether each way is played well: change its habits at random, and see which changes pay."""

import random
from collections import defaultdict
from dataclasses import replace
from statistics import mean, variance

from benchmarks.contest.ways import RIDER, SOLDIER, WAYS
from benchmarks.contest.year import play_year, seating

_CHANCE_OF_CHANGE = 0.25  # for each habit of each player
_SHOWN = 4  # changes for each way

_HABITS = {
    "purebred_from": [None, 1, 3, 5],
    "lessons": [
        (),
        (("equestrian", 3),),
        (("equestrian", 4),),
        (("hunting", 4),),
        (("fencing", 4),),
        (("fencing", 6),),
    ],
    "races": [True, False],
    "gambles": [True, False],
    "thrift": [4, 6, 9, 13],
    "patience": [0, 0.5, 1],
}
_HABITS_IN_COMPANY = {
    "courts": [True, False],
    "haste": [5, 10, 20],
    "house": [True, False],
    "commissions": [(), SOLDIER.commissions, ("cornetcy", *SOLDIER.commissions)],
    "takes_any_chance": [True, False],
}


def report(forecasts, seeds):
    """Yield the lines of a table of the changes that did best, in levels at the year's end."""
    levels = defaultdict(list)
    for seed in seeds:
        rng = random.Random(f"habits {seed}")
        ways = [_changed(way, rng) for way in seating(seed)]
        for career in play_year(forecasts, seed, ways):
            for habit in _habits_of(career.way):
                levels[career.way.name, habit, getattr(career.way, habit)].append(career.level)
    yield "| Way | Change | Levels gained, with a 95% interval |"
    yield "|---|---|---|"
    for way in (*WAYS, RIDER):
        changes = sorted(_changes(way, levels), reverse=True)
        for gain, error, change in changes[:_SHOWN]:
            yield f"| {way.name} | {change} | {gain:+.2f} ± {2 * error:.2f} |"


def _habits_of(way):
    habits = _HABITS | (_HABITS_IN_COMPANY if way.keeps_company else {})
    return habits | ({"bravery": [None, 0, 1, 2]} if way.name == SOLDIER.name else {})


def _changed(way, rng):
    changes = {
        habit: rng.choice([each for each in values if each != getattr(way, habit)])
        for habit, values in _habits_of(way).items()
        if rng.random() < _CHANCE_OF_CHANGE
    }
    return replace(way, **changes)


def _changes(way, levels):
    """Each change's mean gain over the way's own habit, its standard error, and its words."""
    for habit, values in _habits_of(way).items():
        own = levels[way.name, habit, getattr(way, habit)]
        for value in values:
            other = levels[way.name, habit, value]
            if other is not own and min(len(own), len(other)) > 1:
                error = (variance(own) / len(own) + variance(other) / len(other)) ** 0.5
                yield mean(other) - mean(own), error, f"{habit} = {value}"
