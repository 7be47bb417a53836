"""The card of a muster, which is a shared battle."""

from collections.abc import Iterator, Sequence

from db.actions import Change
from db.connection import Transaction
from game.battle.battle import MusterCard, card
from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from rules.battle.battle import Muster
from rules.characters.character import Character


class MusterCards(CardKind[Muster]):
    shape = Muster

    def read(self, scene: Scene, number: int) -> MusterCard:
        return card(scene, number)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        for muster in self.still_open(turn):
            if str(character.id) in muster.soldiers:
                turn.draft.update(muster, muster.without(character.id))
        return []

    def outdated_by(
        self, transaction: Transaction, campaign: int, changes: Sequence[Change]
    ) -> Iterator[int]:
        """A chance of death follows from the soldier's sheet, the mounts and the rules."""
        sheets = {str(each.subject) for each in changes if each.kind == "character"}
        concerns_all = any(each.kind in ("mount", "rules") for each in changes)
        if sheets or concerns_all:
            for muster in self.open_ones(transaction, campaign):
                if concerns_all or sheets & muster.soldiers.keys():
                    yield muster.id
