"""The card of a party that musters for battle."""

from game.battle.battle import PartyCard, card
from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from rules.battle.battle import Party
from rules.characters.character import Character


class PartyCards(CardKind[Party]):
    shape = Party

    def read(self, scene: Scene, number: int) -> PartyCard:
        return card(scene, number)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        for party in self.still_open(turn):
            if str(character.id) in party.soldiers:
                turn.draft.update(party, party.without(character.id))
        return []
