"""Connections to the database file, and the two ways in which queries use them.

A hop between the event loop and a connection's thread costs more than a query does. So whole
pieces of work are sent to that thread, as ordinary functions.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import aiosqlite

from db.errors import UnusableDatabase

T = TypeVar("T")

LOCK_WAIT_SECONDS = 10

Row = tuple[Any, ...]


class Reader:
    """Runs queries. It may be used only on the connection's own thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def rows(self, sql: str, *values: object) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        """Return the first value of the first row, or None if there is no row."""
        return next(iter(self.column(sql, *values)), None)


class Transaction(Reader):
    """One command's share of a commit. It reads its own writes."""

    def write(self, sql: str, *values: object) -> None:
        self._connection.execute(sql, values)

    def write_many(self, sql: str, rows: Iterable[Row]) -> None:
        self._connection.executemany(sql, rows)

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Take back whatever is written within."""
        self.write("SAVEPOINT trial")
        try:
            yield
        finally:
            if self._connection.in_transaction:  # a full disk may have ended it
                self.write("ROLLBACK TO trial")
                self.write("RELEASE trial")


class Connection(aiosqlite.Connection):
    """One with a thread of its own. It alone uses aiosqlite's protected names."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(_connect, path, mode="rw"), iter_chunk_size=64)
        _require_strict_tables()

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a function on this connection's thread, in one hop."""
        return cast("T", await self._execute(work, self._conn))  # type: ignore[no-untyped-call]


def opened(path: Path, *, mode: str = "rw") -> closing[sqlite3.Connection]:
    """Connect on this thread, for the length of a `with` block."""
    _require_strict_tables()
    return closing(_connect(path, mode=mode))


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Read one unchanging view of the database, on a connection of this thread's own."""
    with opened(path) as connection:
        connection.execute("BEGIN")
        yield Reader(connection)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever SQLite or the disk says about a file into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot use {path}: {cause}.") from error


def _connect(path: Path, *, mode: str) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?mode={mode}"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
    # On macOS a plain sync stops at the drive's cache. Any connection may checkpoint.
    connection.executescript("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")
    return connection


def _require_strict_tables() -> None:
    if sqlite3.sqlite_version_info < (3, 37):
        raise UnusableDatabase(
            f"Equerry needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}."
        )
