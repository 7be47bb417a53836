"""The card of a muster, which is a shared battle."""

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
