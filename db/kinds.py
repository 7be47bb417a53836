"""Each stored kind, described once. Writing, replay, erasure, purge and exports all read this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

from db import old_shapes
from db.actions import Change
from rules.battle.battle import Muster
from rules.calls.call import Call
from rules.characters.character import Character
from rules.company.gathering import Gathering
from rules.gazette.press import Piece
from rules.patches import Document, patched
from rules.racing.race import Race
from rules.secrets.secret import Secret
from rules.stable.mounts import Mount


class Entity(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


E = TypeVar("E", bound=Entity)


@dataclass(frozen=True)
class Kind(Generic[E]):
    """The fields that hold members' ids are those that `shape` types as `UserId`."""

    shape: type[E]
    name: str  # in the ledger, and of its table
    export_key: str
    characters: Callable[[E], Iterable[int | None]]  # whose players may ask for a copy of it

    def load(self, state: str | bytes) -> E:
        """The one place where a record of any release takes today's shape.

        A field that it lacks gets its default, and so does one that an erasure has emptied.
        """
        return old_shapes.load(self._adapter, state, old_shapes.upgrade_state, strict=True)

    def document(self, entity: E, only: set[str] | None = None) -> Document:
        document: Document = self._adapter.serializer.to_python(
            entity, mode="json", include=only, exclude_none=True
        )
        return document

    def text(self, entity: E) -> str:
        return self._adapter.serializer.to_json(entity, exclude_none=True).decode()

    def upgraded(self, document: Document) -> Document:
        return self.document(self.load(to_json(document)))

    @cached_property
    def _adapter(self) -> TypeAdapter[E]:
        return TypeAdapter(self.shape)


# A kind comes after those that its table refers to.
KINDS: tuple[Kind[Any], ...] = (
    Kind(Character, "character", "characters", lambda character: [character.id]),
    Kind(Mount, "mount", "mounts", lambda mount: [mount.owner, mount.borrower]),
    Kind(Race, "race", "races", lambda race: race.characters),
    Kind(Call, "call", "calls", lambda call: [call.character, *map(int, call.answers)]),
    Kind(Muster, "party", "parties", lambda muster: map(int, muster.soldiers)),
    Kind(Piece, "piece", "press", lambda piece: []),  # it is its sender's, whoever plays its author
    Kind(Gathering, "gathering", "gatherings", lambda gathering: gathering.characters),
    Kind(Secret, "secret", "secrets", lambda secret: []),  # it is the GMs' alone
)
BY_NAME = {kind.name: kind for kind in KINDS}
BY_SHAPE = {kind.shape: kind for kind in KINDS}


def applied(state: Document | None, change: Change) -> Document | None:
    """A thing's state after a change, for replay and undo. None is no thing."""
    if change.after is None:
        return None
    after = patched(state or {}, change.after)
    kind = BY_NAME.get(change.kind)
    return kind.upgraded(after) if kind else after
