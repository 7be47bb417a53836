"""Putting a backup in the database's place. The bot must not be running."""

import shutil
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from db.backups import erasure_notes
from db.backups.copying import companions, put_in_place, scratch_beside
from db.backups.store import Store, lineage_of
from db.connection import Transaction, blaming, opened
from db.errors import UnusableDatabase
from db.migration import copy_up_to_date, create
from db.privacy import erasure
from game.ledger.audit import Audit, require_sound
from game.privacy.forgetting import erase_member


@dataclass(frozen=True)
class Restored:
    contents: Audit
    set_aside: Path | None
    forgotten_again: int
    unrepeatable: int  # erasures since the backup, whose notes have expired


def is_lost(store: Store) -> bool:
    """Whether the database is missing or empty, beside copies that may hold a game."""
    if not lineage_of(store.database, is_live=True).is_empty:
        return False
    return any(not copy.lineage.is_empty for copy in store.copies())


def restore(store: Store, backup: Path, now: datetime) -> Restored:
    """All is made ready in a scratch folder, so that a failure leaves the old files in place."""
    if backup.resolve() in companions(store.database):
        raise UnusableDatabase(f"{backup} is the database itself. Name a backup.")
    target = store.database.resolve()
    with scratch_beside(target) as ready:
        copy_up_to_date(backup, ready)
        contents = require_sound(ready, known_as=str(backup))
        with blaming(target):
            forgotten = _repeat_erasures(store, ready, now)
            unrepeatable = _erasures_missed(store, ready)
            if target.exists():
                shutil.copymode(target, ready)
            set_aside = store.set_aside()
            put_in_place(ready, target)
    return Restored(contents, set_aside, forgotten_again=forgotten, unrepeatable=unrepeatable)


def start_afresh(store: Store) -> None:
    """Make an empty database. It is foreign to every copy that there is, so they all stay."""
    if not lineage_of(store.database, is_live=True).is_empty:
        raise UnusableDatabase(f"{store.database} is not empty. Move it away first.")
    store.set_aside()
    create(store.database)


def _repeat_erasures(store: Store, path: Path, now: datetime) -> int:
    done = lineage_of(path).erasures
    notes = [note for note in erasure_notes.every(store) if note.mark not in done]
    if not notes:
        return 0
    forgotten = set()
    with opened(path) as connection:
        transaction = Transaction(connection)
        connection.execute("BEGIN")
        members = erasure.possible_members(transaction)
        for note in notes:
            erasure.keep_mark(transaction, note.mark)
            if member := note.member_among(members):
                named_in = erasure.campaigns_naming(transaction, member)
                erase_member(transaction, member, named_in, now)
                forgotten.add(member)
        connection.commit()
        connection.execute("VACUUM")  # leaves no old bytes in the file
    return len(forgotten)


def _erasures_missed(store: Store, path: Path) -> int:
    restored = lineage_of(path)
    later = [lineage_of(store.database), *(copy.lineage for copy in store.copies())]
    known = {mark for each in later if not each.is_foreign_to(restored) for mark in each.erasures}
    return len(known - restored.erasures)
