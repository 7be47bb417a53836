"""The changes that one action is about to make."""

from dataclasses import dataclass, field
from typing import cast

from db.actions import Change, Event, SubjectKind
from db.kinds import BY_NAME, E, Entity
from db.states import KINDS
from rules.patches import difference


@dataclass
class _Edit:
    name: str
    before: Entity | None
    after: Entity | None
    events: list[Event] = field(default_factory=list)


class Draft:
    def __init__(self) -> None:
        self._edits: dict[tuple[SubjectKind, int], _Edit] = {}
        self._others: list[Change] = []

    def add(self, entity: Entity, *events: Event) -> None:
        self._edits[_key(entity)] = _Edit(entity.name, None, entity, list(events))

    def update(self, before: E, after: E, *events: Event) -> E:
        """However often a thing is updated, the action holds one change for it."""
        edit = self._edits.setdefault(_key(before), _Edit(after.name, before, after))
        edit.name, edit.after = after.name, after
        edit.events += events
        return after

    def remove(self, entity: Entity) -> None:
        self._edits.setdefault(_key(entity), _Edit(entity.name, entity, None)).after = None

    def touch(self, *entities: Entity | None) -> None:
        """Record that the action depends on these, so that earlier actions on them stay done."""
        for entity in filter(None, entities):
            self._edits.setdefault(_key(entity), _Edit(entity.name, entity, entity))

    def latest(self, entity: E) -> E:
        """A thing read from the database, with this draft's updates."""
        edit = self._edits.get(_key(entity))
        return cast("E", edit.after) if edit and edit.after else entity

    def include(self, *changes: Change) -> None:
        self._others += changes

    def changes(self) -> tuple[Change, ...]:
        edits = [_as_change(*key, edit) for key, edit in self._edits.items()]
        return tuple(sorted(edits + self._others, key=lambda each: (each.kind, each.subject)))


def _key(entity: Entity) -> tuple[SubjectKind, int]:
    return KINDS[type(entity)], entity.id


def _as_change(kind: SubjectKind, subject: int, edit: _Edit) -> Change:
    old, new, stored_as = edit.before, edit.after, BY_NAME[kind]
    if old is new:  # only touched
        return Change(kind, subject, edit.name, {}, {}, tuple(edit.events))
    if old and new:
        earlier = vars(old)
        changed = {key for key, value in vars(new).items() if value is not earlier[key]}
        was, now = stored_as.document(old, changed), stored_as.document(new, changed)
        patches = difference(now, was), difference(was, now)
        return Change(kind, subject, edit.name, *patches, tuple(edit.events))
    before = stored_as.document(old) if old else None
    after = stored_as.document(new) if new else None
    return Change(kind, subject, edit.name, before, after, tuple(edit.events))
