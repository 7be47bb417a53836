"""A kind of card, described once. A card is a public message that shows one stored thing.

Redrawing, the panel, imports and the end of a career all work from this description.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Self

from db import states
from db.actions import Change
from db.cards import CardKey
from db.connection import Reader, Transaction
from db.kinds import E, Entity
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Feature, Turn


class CardKind(Feature, ABC, Generic[E]):
    @property
    @abstractmethod
    def shape(self) -> type[E]:
        """The stored kind that it shows."""

    @property
    def name(self) -> str:
        return states.KINDS[self.shape]

    @abstractmethod
    def read(self, scene: Scene, number: int) -> Report:
        """What the card shows now."""

    def open_ones(self, reader: Reader, campaign: int) -> list[E]:
        """Those that can still be tapped, in the order in which the panel lists them."""
        return states.with_status(reader, self.shape, campaign, "open")

    def is_open(self, thing: E) -> bool:
        return getattr(thing, "status", None) == "open"

    def concerns(self, thing: E, characters: Collection[int]) -> bool:
        """Whether the player of these characters has it in the panel."""
        return True

    def still_open(self, turn: Turn) -> list[E]:
        """The open ones, as the turn's draft has them so far."""
        stored = self.open_ones(turn.reader, turn.campaign.id)
        return [each for each in map(turn.draft.latest, stored) if self.is_open(each)]

    def stale_cards(self, turn: Turn, changes: Sequence[Change]) -> Iterable[CardKey]:
        campaign = turn.campaign.id
        changed = [each.subject for each in changes if each.kind == self.name]
        outdated = self.outdated_by(turn.transaction, campaign, changes)
        return [CardKey(campaign, self.name, number) for number in (*changed, *outdated)]

    def outdated_by(
        self, transaction: Transaction, campaign: int, changes: Sequence[Change]
    ) -> Iterable[int]:
        """The cards that are made stale by changes to things other than their own."""
        return ()


@dataclass(frozen=True)
class CardCode:
    """How a menu names a card. Its text is like `race/3`."""

    kind: str
    number: int

    @classmethod
    def of(cls, thing: Entity) -> Self:
        return cls(states.KINDS[type(thing)], thing.id)

    @classmethod
    def parse(cls, text: str) -> Self:
        kind, number = text.split("/")
        return cls(kind, int(number))

    def __str__(self) -> str:
        return f"{self.kind}/{self.number}"
