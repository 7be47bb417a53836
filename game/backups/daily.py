"""One round of care: check the database, take the day's backup, and delete what it replaces."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path

from db.backups import erasure_notes
from db.backups.copying import backing_up
from db.backups.store import Copy, Store, lineage_of
from db.errors import UnusableDatabase
from game.ledger.audit import require_sound

_DAYS_WITH_BACKUPS_OFF = 7


@dataclass
class Round:
    done: list[str] = field(default_factory=list)  # for the log
    trouble: str = ""  # for the log, and for `equerry health`


def back_up(path: Path, target: Path) -> None:
    """A copy that fails the check is thrown away, and spares any earlier one of that name."""
    with backing_up(path, target) as copy:
        require_sound(copy, known_as=f"The copy of {path}")


def tend_gently(store: Store, today: date, keep: int) -> Round:
    """Call this in a process of its own, which will give way to play."""
    if hasattr(os, "nice"):
        os.nice(10)
    return tend(store, today, keep)


def tend(store: Store, today: date, keep: int) -> Round:
    """Each step needs the one before it, so that nothing is deleted while anything is wrong."""
    result = Round()
    is_good = cache(_is_good)
    failure = "The database is damaged, so no backup is taken. See `equerry restore`."
    try:
        require_sound(store.database)
        failure = "Backups are failing."
        todays = [each for each in _own(store) if each.kind == "daily" and each.day == today]
        if keep and not any(is_good(each.path) for each in todays):
            target = store.begin_backup(today)
            back_up(store.database, target)
            result.done.append(f"Backed up to {target}")
        failure = "An old copy cannot be deleted."
        copies = _own(store)
        for copy in _replaced(copies, keep, is_good) if keep else _aged(copies, today):
            copy.delete()
            result.done.append(f"Deleted {copy.path}, which had expired")
        _drop_needless_notes(store)
    except UnusableDatabase as error:
        result.trouble = f"{failure} {error}"
    return result


def _own(store: Store) -> list[Copy]:
    """Copies of another database are never deleted, as nothing will take their place."""
    lineage = lineage_of(store.database, is_live=True)
    return [copy for copy in store.copies() if not copy.lineage.is_foreign_to(lineage)]


def _replaced(copies: list[Copy], keep: int, is_good: Callable[[Path], bool]) -> list[Copy]:
    """List the copies since which good backups have been taken on `keep` different days."""
    if len(copies) <= keep:
        return []
    days = set()
    for copy in reversed(copies):
        if copy.kind == "daily" and copy.lineage.marks and is_good(copy.path):
            days.add(copy.day)
        if len(days) == keep:
            return [each for each in copies if each.age_order < copy.age_order]
    return []


def _aged(copies: list[Copy], today: date) -> list[Copy]:
    return [copy for copy in copies if (today - copy.day).days >= _DAYS_WITH_BACKUPS_OFF]


def _drop_needless_notes(store: Store) -> None:
    """A note lasts as long as some copy is from before its erasure."""
    copies = _own(store)
    for note in erasure_notes.every(store):
        if all(note.mark in copy.lineage.erasures for copy in copies):
            note.delete()


def _is_good(path: Path) -> bool:
    try:
        require_sound(path)
    except UnusableDatabase:
        return False
    return True
