"""Notes of erasures, kept beside the backups so that a restore can repeat them.

A note holds a digest, by which a member can be picked out of a backup that still names them.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from db.backups.copying import put_in_place, scratch_beside
from db.backups.store import Store
from db.connection import blaming


@dataclass(frozen=True)
class ErasureNote:
    path: Path

    @property
    def mark(self) -> str:
        return self.path.name.rpartition("-")[2]

    def member_among(self, members: set[str]) -> str | None:
        with blaming(self.path):
            digest = self.path.read_text(encoding="utf-8")
        return next((each for each in members if _digest(self.mark, each) == digest), None)

    def delete(self) -> None:
        with blaming(self.path):
            self.path.unlink()


def write(store: Store, mark: str, member: str) -> None:
    target = store.folder / f"{_prefix(store)}{mark}"
    with blaming(store.folder):
        store.folder.mkdir(parents=True, exist_ok=True)
        with scratch_beside(target) as file:
            file.write_text(_digest(mark, member), encoding="utf-8")
            put_in_place(file, target)


def every(store: Store) -> list[ErasureNote]:
    paths = sorted(store.folder.glob("*"))
    return [ErasureNote(path) for path in paths if path.name.startswith(_prefix(store))]


def _prefix(store: Store) -> str:
    return f"{store.database.stem}.erasure-"


def _digest(mark: str, member: str) -> str:
    return hashlib.sha256(f"{mark} {member}".encode()).hexdigest()
