"""The card of a party that musters for battle."""

from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from game.play.battle import PartyCard, card
from rules.contests.battle import Party
from rules.sheet.character import Character


class _PartyCards(CardKind[Party]):
    shape = Party
    place = 2

    def read(self, scene: Scene, number: int) -> PartyCard:
        return card(scene, number)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        for party in turn.still_open(self):
            if str(character.id) in party.soldiers:
                turn.draft.update(party, party.without(character.id))
        return []
