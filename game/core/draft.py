"""The changes that one action is about to make."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import cast

from db.actions import Change, Event, SubjectKind, Throw
from db.kinds import BY_NAME, E, Entity
from db.states import KINDS
from rules.patches import Document, difference


@dataclass
class _Edit:
    name: str
    before: Entity | None
    after: Entity | None
    events: list[Event] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)


class Draft:
    def __init__(self) -> None:
        self._edits: dict[tuple[SubjectKind, int], _Edit] = {}
        self._others: list[Change] = []

    def add(self, entity: Entity, *events: Event) -> None:
        self._edits[_key(entity)] = _Edit(
            entity.name, before=None, after=entity, events=list(events)
        )

    def update(self, before: E, after: E, *events: Event) -> E:
        """However often a thing is updated, the action holds one change for it."""
        edit = self._edits.setdefault(_key(before), _Edit(after.name, before, after))
        edit.name = after.name
        edit.after = after
        edit.events += events
        return after

    def note_throw(self, entity: Entity, throw: Throw) -> None:
        self.touch(entity)
        self._edits[_key(entity)].throws.append(throw)

    def events_of(self, entity: Entity) -> list[Event]:
        """What has befallen a thing so far, as a list that may be rearranged."""
        self.touch(entity)
        return self._edits[_key(entity)].events

    def remove(self, entity: Entity) -> None:
        edit = self._edits.setdefault(_key(entity), _Edit(entity.name, before=entity, after=None))
        edit.after = None

    def touch(self, *entities: Entity | None) -> None:
        """Record that the action depends on these, so that earlier actions on them stay done."""
        for entity in filter(None, entities):
            self._edits.setdefault(_key(entity), _Edit(entity.name, entity, entity))

    def latest(self, entity: E) -> E:
        """Return a thing that was read from the database, with this draft's updates."""
        edit = self._edits.get(_key(entity))
        return cast("E", edit.after) if edit and edit.after else entity

    def updates(self, shape: type[E]) -> list[tuple[E, E]]:
        """Each thing of a shape that is updated, as it was and as it will be."""
        return [
            (edit.before, edit.after)
            for edit in self._edits.values()
            if isinstance(edit.before, shape) and isinstance(edit.after, shape)
        ]

    def include(self, *changes: Change) -> None:
        self._others += changes

    def changes(self) -> tuple[Change, ...]:
        edits = [_as_change(*key, edit) for key, edit in self._edits.items()]
        return tuple(sorted(edits + self._others, key=lambda each: (each.kind, each.subject)))


def changes_anything(changes: Iterable[Change]) -> bool:
    return any(each.events or each.before != each.after for each in changes)


def _key(entity: Entity) -> tuple[SubjectKind, int]:
    return KINDS[type(entity)], entity.id


def _as_change(kind: SubjectKind, subject: int, edit: _Edit) -> Change:
    old = edit.before
    new = edit.after
    stored_as = BY_NAME[kind]
    before: Document | None
    after: Document | None
    if old is new:  # only touched
        before = {}
        after = {}
    elif old and new:
        earlier = vars(old)
        changed = {key for key, value in vars(new).items() if value is not earlier[key]}
        was = stored_as.document(old, changed)
        now = stored_as.document(new, changed)
        before = difference(now, was)
        after = difference(was, now)
    else:  # added or removed
        before = stored_as.document(old) if old else None
        after = stored_as.document(new) if new else None
    return Change(
        kind,
        subject,
        edit.name,
        before=before,
        after=after,
        events=tuple(edit.events),
        throws=tuple(edit.throws) or None,
    )
