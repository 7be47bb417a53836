"""The Gazette's account of each race."""

from collections.abc import Iterator
from itertools import zip_longest

from cogs.gazette.story import TURF, Interest, Story
from cogs.kit.text import bold, escape
from cogs.racing.race import margin
from game.gazette.gazette import Gazette
from rules.book.rulebook import Rulebook
from rules.names import either, some_of
from rules.numbers import counted, crowns_text
from rules.racing.race import Finish, chances

_PLACED = 3
_UPSET = 2  # the favourite was at least this many times as likely to win


def stories(gazette: Gazette) -> Iterator[Story]:
    for finishes, winnings in zip_longest(gazette.races, gazette.winnings):
        sentences = [_result(finishes)]
        favourite = _beaten_favourite(gazette.rulebook, finishes)
        tells_last = len(finishes) > _PLACED and finishes[-1].runner.character
        if favourite and not (tells_last and favourite == finishes[-1]):
            sentences.append(f"The favourite was {escape(favourite.runner.name)}.")
        if tells_last:
            last = escape(finishes[-1].runner.name)
            if favourite == finishes[-1]:
                last = f"The favourite, {last},"
            sentences.append(f"{last} was last of {counted(len(finishes), 'runner')}.")
        if winnings:
            backers = [
                f"{escape(gazette.diaries[backer].name)} ({crowns_text(crowns)})"
                for backer, crowns in winnings.items()
            ]
            sentences.append(f"The winner was backed by {some_of(backers, 4)}.")
        yield Story(TURF, " ".join(sentences), Interest.UPSET if favourite else Interest.SPORT)
    for name in dict.fromkeys(gazette.called_off):
        yield Story(TURF, f"{escape(name)} was called off.")


def _result(finishes: list[Finish]) -> str:
    first = finishes[0]
    mount = f" on {escape(first.runner.mount.name)}" if first.runner.mount.name else ""
    placed = either([escape(each.runner.name) for each in finishes[1:_PLACED]], "and")
    purse = f", for {crowns_text(first.winnings)}" if first.winnings else ""
    return (
        f"{bold(first.runner.name)}{mount} wins {escape(first.race)} {margin(finishes)}, from "
        f"{placed}{purse}."
    )


def _beaten_favourite(rulebook: Rulebook, finishes: list[Finish]) -> Finish | None:
    """The favourite, if the winner had been given little chance against that runner."""
    odds = chances(rulebook, [(each.runner.score, each.runner.mount.steps) for each in finishes])
    best = max(odds)
    return finishes[odds.index(best)] if best >= _UPSET * odds[0] else None
