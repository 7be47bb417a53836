"""A race's card."""

from collections.abc import Iterator, Sequence

from db import states
from db.actions import Change
from db.connection import Transaction
from game.characters.leaving import tell_of_loss
from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from game.racing import payouts
from game.racing.race import RaceCard, card, scratch
from rules.characters.character import Character
from rules.frame import EQUESTRIAN
from rules.racing.race import Race
from rules.stable.mounts import owned_by


class RaceCards(CardKind[Race]):
    shape = Race

    def read(self, scene: Scene, number: int) -> RaceCard:
        return card(scene, number)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        """The character's entry and stakes end, and so does any entry on one of its mounts."""
        stable = [turn.draft.latest(mount) for mount in turn.stable(character)]
        owned = {mount.id for mount in owned_by(character, stable)}
        news = []
        for race in self.still_open(turn):
            for entry in race.entries:
                if entry.character == character.id or entry.mount in owned:
                    rider = scratch(turn, race, entry)
                    tell_of_loss(turn, character, rider.id, "entry", race.name)
                    news.append(f"{rider.name} is withdrawn from {race.name}.")
            payouts.refund(turn, race, lambda bet: bet.backer == character.id)
        return news

    def outdated_by(
        self, transaction: Transaction, campaign: int, changes: Sequence[Change]
    ) -> Iterator[int]:
        causes = {(each.kind, each.subject) for each in changes if _shows_on_a_card(each)}
        if not causes:
            return
        for race in states.races_entered(transaction, campaign):
            shown = {("rules", 0)}
            for entry in race.entries:
                shown |= {("character", entry.character), ("mount", entry.mount)}
            if causes & shown:
                yield race.id


def _shows_on_a_card(change: Change) -> bool:
    after = change.after or {}
    moves_riding = EQUESTRIAN in after.get("scores", ())
    return moves_riding or not after.keys().isdisjoint(("name", "quality", "house_rules"))
