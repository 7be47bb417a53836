"""The Gazette's account of each race."""

from collections.abc import Iterator
from itertools import zip_longest

from cogs.gazette.story import TURF, Interest, Story
from cogs.kit.text import bold, escape
from cogs.racing.race import margin
from game.gazette.gazette import Gazette
from rules.book.rulebook import Rulebook
from rules.frame import FACES
from rules.names import either, some_of
from rules.numbers import crowns_text, ordinal
from rules.racing.race import Finish, chances

_PLACED = 3
_BLUNDERS = (5, 6)  # Results
_UPSET = 2  # the favourite was at least this many times as likely to win


def stories(gazette: Gazette) -> Iterator[Story]:
    for finishes, winnings in zip_longest(gazette.races, gazette.winnings):
        sentences = [_result(finishes), *_running(finishes)]
        if favourite := _beaten_favourite(gazette.rulebook, finishes):
            sentences.append(f"The favourite was {escape(favourite.runner.name)}.")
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


def _running(finishes: list[Finish]) -> Iterator[str]:
    """The riding dice tell the start of the race, and the race dice its finish."""
    first = finishes[0]
    winner = escape(first.runner.name)
    leader = min(finishes, key=lambda each: each.runner.result)
    if leader is not first:
        start = "blundered at the start" if first.runner.result in _BLUNDERS else "lay handy"
        late = "with a tremendous rush" if first.runner.race_die.face == max(FACES) else "late"
        yield f"{escape(leader.runner.name)} made the early running."
        yield f"{winner} {start}, and came {late}."
    elif any(each.runner.result == first.runner.result for each in finishes[1:]):
        yield f"{winner} disputed the lead from the start, and lasted the longest."
    else:
        yield f"{winner} was first away, and was never headed."
    others = [each for each in finishes[1:] if each.runner.character]
    if names := [each.runner.name for each in others if each.runner.result in _BLUNDERS]:
        yield f"{escape(some_of(names, 4))} had much ado to stay in the saddle."
    if unplaced := [each for each in others if each.place > _PLACED]:
        names = [f"{each.runner.name} ({ordinal(each.place)})" for each in unplaced]
        yield f"Also ran: {escape(some_of(names, 4))}."


def _beaten_favourite(rulebook: Rulebook, finishes: list[Finish]) -> Finish | None:
    """The favourite, if the winner had been given little chance against that runner."""
    odds = chances(rulebook, [(each.runner.score, each.runner.mount.steps) for each in finishes])
    best = max(odds)
    return finishes[odds.index(best)] if best >= _UPSET * odds[0] else None
