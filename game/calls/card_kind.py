"""The card of a check that a GM has called for."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from db import states
from db.actions import Change
from db.connection import Reader, Transaction
from game.calls.call import CallCard, card
from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from rules.calls.call import Call
from rules.characters.character import Character


class CallCards(CardKind[Call]):
    shape = Call

    def read(self, scene: Scene, number: int) -> CallCard:
        return card(scene, number)

    def open_ones(self, reader: Reader, campaign: int) -> list[Call]:
        """The newest come first, as GMs often leave old calls open."""
        return list(reversed(states.open_calls(reader, campaign)))

    def is_open(self, thing: Call) -> bool:
        return thing.is_open

    def concerns(self, thing: Call, characters: Collection[int]) -> bool:
        return not thing.called or any(each in characters for each in thing.called)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        for call in self.still_open(turn):
            if call.character == character.id:
                turn.draft.update(call, replace(call, closed=True))
        return []

    def outdated_by(
        self, transaction: Transaction, campaign: int, changes: Sequence[Change]
    ) -> list[int]:
        """A death changes who has yet to roll, and an undone roll changes a run's order."""
        sheets = [each for each in changes if each.kind == "character" and each.before]
        if any("status" in (each.after or {}) for each in sheets):
            calls = states.open_calls(transaction, campaign)
            return [each.id for each in calls if each.company or each.follows]
        answers = [(each.after or {}).get("answers", {}) for each in changes if each.kind == "call"]
        if not any(None in each.values() for each in answers):
            return []
        return [each.id for each in states.open_calls(transaction, campaign) if each.follows]
