"""An invitation's card."""

from collections.abc import Collection, Iterator, Sequence

from db import states
from db.actions import Change
from db.connection import Transaction
from game.company import invitations
from game.company.invitation_card import InvitationCard, card
from game.core.cards import CardKind
from game.core.scene import Scene
from game.core.turn import Turn
from rules.characters.character import Character
from rules.characters.order import Order
from rules.company.gathering import Gathering
from rules.errors import Refusal
from rules.stable.mounts import owned_by

# What a card shows of a sheet, a mount or the rules.
_SHOWN = {"name", "scores", "level", "usual_mount", "quality", "borrower", "house_rules"}


class GatheringCards(CardKind[Gathering]):
    shape = Gathering

    def read(self, scene: Scene, number: int) -> InvitationCard:
        return card(scene, number)

    def concerns(self, thing: Gathering, characters: Collection[int]) -> bool:
        return thing.rival is None or any(each in characters for each in thing.characters)

    def leave(self, turn: Turn, character: Character) -> list[str]:
        """A party goes on without a guest. Without its host, or either rival, nothing does."""
        gone = f"{character.name} {'has died' if character.status == 'dead' else 'has retired'}."
        lent = {each.id for each in owned_by(character, turn.stable(character))}
        news = []
        for gathering in self.still_open(turn):
            is_unhorsed = gathering.rival and any(each.mount in lent for each in gathering.company)
            if character.id in (gathering.host.character, gathering.rival) or is_unhorsed:
                if gathering.is_accepted and character.status == "retired" and not turn.is_gm:
                    raise Refusal(
                        f"That would end {gathering.title}, from which neither may withdraw alone.",
                        "Retire once it is over, or ask a GM.",
                    )
                invitations.end(turn, gathering, gone)
                news.append(f"{gathering.title} is off.")
            elif gathering.attendee(character.id):
                turn.draft.update(gathering, gathering.without(character.id))
        return news

    def give_up_weeks(
        self, turn: Turn, character: Character, keeping: Collection[Order]
    ) -> Character:
        return invitations.release(turn, character, keeping)

    def close_month(self, turn: Turn) -> None:
        for gathering in self.still_open(turn):
            invitations.end(turn, gathering, "The month has ended.", status="lapsed")

    def outdated_by(
        self, transaction: Transaction, campaign: int, changes: Sequence[Change]
    ) -> Iterator[int]:
        causes = [each for each in changes if each.after is None or _SHOWN & each.after.keys()]
        if not causes:
            return
        characters = {each.subject for each in causes if each.kind == "character"}
        bears_on_all = any(each.kind in ("mount", "rules") for each in causes)
        for gathering in states.with_status(transaction, Gathering, campaign, "open"):
            if bears_on_all or not characters.isdisjoint(gathering.characters):
                yield gathering.id
