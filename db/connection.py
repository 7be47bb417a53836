"""Connections to the database file, and the two ways in which queries use them.

A hop between the event loop and a connection's thread costs more than a query does. So whole
pieces of work are sent to that thread, where each query that they await finishes at once.
"""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import closing, contextmanager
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

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """Return the first value of the first row, or None if there is no row."""
        return next(iter(await self.column(sql, *values)), None)


class Transaction(Reader):
    """One command's share of a commit. It reads its own writes."""

    def write(self, sql: str, *values: object) -> None:
        self._connection.execute(sql, values)

    def write_many(self, sql: str, rows: Iterable[Row]) -> None:
        self._connection.executemany(sql, rows)

    def fetch(self, sql: str, *values: object) -> list[Row]:
        """Return a query's rows as `rows` does, for a caller that is no coroutine."""
        return self._connection.execute(sql, values).fetchall()


class Connection(aiosqlite.Connection):
    """The only user of aiosqlite's protected names, for which its version is bound."""

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a function on this connection's thread, in one hop."""
        return cast("T", await self._execute(work, self._conn))  # type: ignore[no-untyped-call]

    async def read(self, work: Callable[[Reader], Awaitable[T]]) -> T:
        """Run work on one unchanging view of the database."""

        def in_snapshot(connection: sqlite3.Connection) -> T:
            connection.execute("BEGIN")
            try:
                return finished(work(Reader(connection)))
            finally:
                connection.rollback()

        return await self.call(in_snapshot)


class LoopReader(Reader):
    """Runs queries from the event loop. Each one is a hop to the connection's thread."""

    def __init__(self, connection: Connection) -> None:
        self._remote = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return cast("list[Row]", await self._remote.execute_fetchall(sql, values))


def finished(work: Awaitable[T]) -> T:
    """Run work that awaits nothing but queries to its end, and return its result."""
    with closing(work.__await__()) as steps:
        try:
            next(steps)
        except StopIteration as end:
            return cast("T", end.value)
    raise RuntimeError("Work on the database's thread must not wait for anything but its queries")


def connect(path: Path) -> Connection:
    if sqlite3.sqlite_version_info < (3, 37):  # for STRICT tables
        raise UnusableDatabase(
            f"Equerry needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}."
        )

    def connector() -> sqlite3.Connection:
        address = f"{path.absolute().as_uri()}?mode=rw"
        connection = sqlite3.connect(
            address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS
        )
        # On macOS a plain sync stops at the drive's cache. Any connection may checkpoint.
        connection.executescript("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")
        return connection

    return Connection(connector, iter_chunk_size=64)


async def study(path: Path, work: Callable[[Reader], Awaitable[T]]) -> T:
    """Read on a connection and a thread of its own, so that a long read holds nobody up."""
    connection = connect(path)
    async with connection:
        return await connection.read(work)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever SQLite or the disk says about a file into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot use {path}: {cause}.") from error
