"""A kind of card, described once. A card is a public message that shows one stored thing.

Redrawing, the panel, imports and the end of a career all work from this description.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from db import states
from db.actions import Change
from db.connection import Reader, Transaction
from db.kinds import E, Entity
from game.core.outcomes import Outcome
from game.core.scene import Scene
from rules.sheet.character import Character

if TYPE_CHECKING:
    from game.core.turn import Turn

_PACKAGE = "game.cards"


class CardKind(ABC, Generic[E]):
    """Each subclass in `game/cards/` is found, so none is listed by hand."""

    place: ClassVar[int] = 100  # in lists of cards, the lowest comes first

    @property
    @abstractmethod
    def shape(self) -> type[E]:
        """The stored kind that it shows."""

    @property
    def name(self) -> str:
        return states.KINDS[self.shape]

    @abstractmethod
    def read(self, scene: Scene, number: int) -> Outcome:
        """What the card shows now."""

    def open_ones(self, reader: Reader, campaign: int) -> list[E]:
        """Those that can still be tapped, in the order in which the panel lists them."""
        return states.with_status(reader, self.shape, campaign, "open")

    def is_open(self, thing: E) -> bool:
        return getattr(thing, "status", None) == "open"

    def concerns(self, thing: E, characters: Collection[int]) -> bool:
        """Whether the player of these characters has it in the panel."""
        return True

    @abstractmethod
    def leave(self, turn: "Turn", character: Character) -> list[str]:
        """Take a dead or retired character off the open cards, and say what others should know."""

    def close_month(self, turn: "Turn") -> None:
        """End the cards that last no longer than their month. Most stay open."""
        return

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


@cache
def card_kinds() -> dict[str, CardKind[Any]]:
    """Every kind, by its name. One that lacks a part cannot be made, which stops the start."""
    for module in iter_modules(import_module(_PACKAGE).__path__, prefix=f"{_PACKAGE}."):
        import_module(module.name)
    subclasses: list[Any] = CardKind.__subclasses__()
    kinds = sorted((subclass() for subclass in subclasses), key=lambda kind: kind.place)
    return {kind.name: kind for kind in kinds}
