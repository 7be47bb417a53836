"""Plain rolls, which change no sheet."""

from dataclasses import dataclass

from db.actions import Change
from game.core.engine import Game
from game.core.reports import Report, Stamp
from game.core.request import Request
from game.core.turn import Turn
from rules.names import clean_reason
from rules.rolls.roll import Roll, roll


@dataclass(frozen=True)
class Rolled(Report):
    roll: Roll
    stamp: Stamp | None  # a direct message has no ledger


async def throw(
    game: Game, request: Request, notation: str, reason: str | None = None, *, secret: bool = False
) -> Rolled:
    rolled = roll(notation, clean_reason(reason), game.source)
    stamp = await game.play(request, _record, rolled, secret=secret) if request.guild else None
    return Rolled(rolled, stamp)


def _record(turn: Turn, rolled: Roll, *, secret: bool) -> Stamp:
    turn.draft.include(Change("table", 0, "The table", before={}, after={}, events=(rolled,)))
    summary = f"A roll of {rolled.notation}"
    if rolled.reason:
        summary += f": {rolled.reason}"
    return turn.record("roll", summary, secret=secret)
