"""Asking before any turn upsets a booked week. The turn is taken back, and done again if agreed."""

from dataclasses import dataclass

from db.connection import Transaction
from game.core import questions
from game.core.intents import Intent, Repeat
from game.core.reports import Foretelling
from game.core.turn import Turn


@dataclass
class Unforetold(Exception):
    turn: Turn
    intent: Intent
    weeks: list[str]
    digest: str

    def ask(self, transaction: Transaction) -> Foretelling:
        """Store the question, in place of any that was being confirmed."""
        turn = self.turn
        if turn.answered:
            questions.take(transaction, turn.request, turn.answered.id)
        number = questions.put(
            transaction, turn.request, turn.campaign.id, self.intent, turn.shown, self.digest
        )
        return Foretelling(
            id=number,
            title=f"{turn.deeds[0]}?" if turn.deeds else "Spend weeks that are booked?",
            confirm="Go ahead",
            lines=() if self.weeks else ("No booked week would now be upset.",),
            weeks=tuple(self.weeks),
            is_afresh=turn.answered is not None,
        )


def require_foretold(turn: Turn) -> None:
    """The bot asks itself nothing. An errand that is done again must do just what was asked."""
    request = turn.request
    if not turn.stamps or not (turn.watch.sheets or request.answering):
        return
    weeks, digest = turn.foretelling()
    if not (weeks or request.answering):
        return
    if turn.answered and turn.answered.foretold != digest:
        raise Unforetold(turn, turn.answered.intent, weeks, digest)
    if not turn.answered and request.errand:
        raise Unforetold(turn, Repeat(request.errand), weeks, digest)
