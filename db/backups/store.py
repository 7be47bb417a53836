"""The copies that the bot keeps of its database: which there are, whose, and in what order."""

import re
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from typing import Literal

from db.backups.copying import companions
from db.connection import blaming, opened

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@dataclass(frozen=True)
class Lineage:
    """What a file says of its own past. One that has never held a game has no marks."""

    marks: frozenset[str] = frozenset()
    erasures: frozenset[str] = frozenset()
    latest_backup: int = 0
    is_readable: bool = True

    @property
    def is_empty(self) -> bool:
        return self.is_readable and not self.marks

    def is_foreign_to(self, other: "Lineage") -> bool:
        return bool(self.marks and other.marks) and self.marks.isdisjoint(other.marks)


@dataclass(frozen=True)
class Copy:
    path: Path
    kind: Literal["daily", "upgrade", "replaced"]
    day: date
    lineage: Lineage

    @property
    def age_order(self) -> tuple[int, date]:
        """Sorts the oldest first. The date decides only among copies of earlier versions."""
        return self.lineage.latest_backup, self.day

    def delete(self) -> None:
        with blaming(self.path):
            if self.kind == "replaced":
                shutil.rmtree(self.path.parent)
            else:
                self.path.unlink()


@dataclass(frozen=True)
class Store:
    """Where a database and its daily backups lie."""

    database: Path
    folder: Path

    def copies(self) -> list[Copy]:
        """List every copy that the bot has made, the oldest first."""
        with blaming(self.folder):
            found = [*self._daily_copies(), *self._copies_beside()]
        return sorted(found, key=lambda copy: copy.age_order)

    def begin_backup(self, day: date) -> Path:
        """Number the next daily backup, and give it a name that no other file has."""
        with blaming(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        number = self._latest_backup() + 1
        with blaming(self.database), opened(self.database) as connection:
            connection.execute("UPDATE latest_backup SET number = ?", (number,))
        return _unused(self.folder, f"{self.database.stem}-{day}", ending=".db")

    def set_aside(self) -> Path | None:
        """Move the database's files into a new folder, if it has any."""
        files = [each for each in companions(self.database) if each.exists()]
        if not files:
            return None
        # The files may be past reading, so the name says where they come among the backups.
        name = f"{self.database.stem}-replaced-after-{self._latest_backup()}"
        folder = _unused(self.database.parent, name)
        with blaming(folder):
            folder.mkdir()
            # The main file goes first. After a kill, the bot must not start on it without its log.
            for file in files:
                shutil.move(file, folder)
        return folder

    def _latest_backup(self) -> int:
        return max((copy.lineage.latest_backup for copy in self.copies()), default=0)

    def _daily_copies(self) -> list[Copy]:
        pattern = rf"{re.escape(self.database.stem)}-(\d{{4}}-\d\d-\d\d)(\.\d+)?\.db"
        copies = []
        for path in self.folder.glob("*.db"):
            if match := re.fullmatch(pattern, path.name):
                with suppress(ValueError):  # a name with no real date is not one of the bot's
                    day = date.fromisoformat(match[1])
                    copies.append(Copy(path, "daily", day, lineage_of(path)))
        return copies

    def _copies_beside(self) -> list[Copy]:
        stem = re.escape(self.database.stem)
        copies = []
        for path in self.database.parent.iterdir():
            if re.fullmatch(rf"{stem}-version-\d+{re.escape(self.database.suffix)}", path.name):
                copies.append(Copy(path, "upgrade", _last_changed(path), lineage_of(path)))
            elif match := re.fullmatch(rf"{stem}-replaced-(?:after-(\d+)[.\d]*|\w+)", path.name):
                file = path / self.database.resolve().name
                lineage = replace(lineage_of(file), latest_backup=int(match[1] or 0))
                copies.append(Copy(file, "replaced", _last_changed(path), lineage))
        return copies


def lineage_of(path: Path, *, is_live: bool = False) -> Lineage:
    """Read a file of any version. A copy is left exactly as it lies, with its log unread."""
    if not path.is_file() or not path.stat().st_size:
        return Lineage()
    with blaming(path), opened(path, mode="rw" if is_live else "ro&immutable=1") as connection:
        try:
            return _read_lineage(connection)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _DAMAGE:
                raise
            return Lineage(is_readable=False)


def _read_lineage(connection: sqlite3.Connection) -> Lineage:
    def values(sql: str) -> frozenset[str]:
        return frozenset(row[0] for row in connection.execute(sql))

    tables = values("SELECT name FROM sqlite_schema")
    if "lineage" in tables:
        return Lineage(
            marks=values("SELECT mark FROM lineage"),
            erasures=values("SELECT mark FROM erasure"),
            latest_backup=int(max(values("SELECT number FROM latest_backup"), default=0)),
        )
    if "action" in tables:
        return Lineage(values("SELECT campaign_id || ' ' || at FROM action WHERE number = 1"))
    return Lineage(is_readable=not tables)  # with tables, it is some other program's


def _unused(folder: Path, name: str, ending: str = "") -> Path:
    paths = (folder / f"{name}{f'.{each}' if each > 1 else ''}{ending}" for each in count(1))
    return next(path for path in paths if not path.exists())


def _last_changed(path: Path) -> date:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC).date()
