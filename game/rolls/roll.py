"""Plain rolls, which change no sheet."""

from dataclasses import dataclass
from fractions import Fraction

from db.actions import Change
from game.core.engine import Game
from game.core.reports import Report, Stamp
from game.core.request import Request
from game.core.turn import Turn
from rules.book.rulebook import Rulebook, rulebook_with
from rules.characters.character import Character
from rules.dice import DiceSource
from rules.frame import POINT
from rules.names import clean_reason
from rules.rolls.roll import Roll, roll


@dataclass(frozen=True)
class Rolled(Report):
    roll: Roll
    chance: Fraction | None  # of meeting its target
    stamp: Stamp | None  # a direct message has no ledger


async def throw(
    game: Game, request: Request, notation: str, reason: str | None = None, *, secret: bool = False
) -> Rolled:
    reason = clean_reason(reason)
    if request.guild:
        return await game.play(request, _record, notation, reason, game.source, secret=secret)
    return Rolled(*roll(notation, reason, game.source, _scores(rulebook_with(), None)), stamp=None)


def _record(turn: Turn, notation: str, reason: str, source: DiceSource, *, secret: bool) -> Rolled:
    rolled, chance = roll(notation, reason, source, _scores(turn.rulebook, turn.active))
    turn.draft.include(Change("table", 0, "The table", before={}, after={}, events=(rolled,)))
    summary = f"A roll of {rolled.notation}"
    if rolled.reason:
        summary += f": {rolled.reason}"
    return Rolled(rolled, chance, turn.record("roll", summary, secret=secret))


def _scores(rulebook: Rulebook, character: Character | None) -> dict[str, int | None]:
    """The words that a roll may use. A score is rounded down, as it is for a table's row."""
    held = character.scores if character else {}
    scores: dict[str, int | None] = {}
    if rulebook.society.levels:
        scores["level"] = character.level if character else None
    for key, ability in rulebook.abilities.items():
        for word in filter(str.isidentifier, (key, ability.name.lower())):
            scores[word] = held[key] // POINT if key in held else None
    return scores
