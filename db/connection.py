"""Connections to the database file, and the two ways in which queries use them."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, cast

import aiosqlite

from db.errors import BrokenConstraint, UnusableDatabase

LOCK_WAIT_SECONDS = 10

Row = tuple[Any, ...]


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return cast("list[Row]", await self._connection.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next(iter(await self.column(sql, *values)), None)


class Transaction(Reader):
    """Writes wait until the work is done, so a refusal has nothing to roll back.

    It follows that a transaction does not read its own writes.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self._writes: list[tuple[str, tuple[object, ...]]] = []

    def write(self, sql: str, *values: object) -> None:
        self._writes.append((sql, values))

    async def flush(self) -> None:
        guarded = len(self._writes) > 1  # a lone statement is atomic as it is
        if guarded:
            await self.rows("SAVEPOINT work")
        try:
            for sql, values in self._writes:
                await self.rows(sql, *values)
        except Exception as error:
            if guarded and self._connection.in_transaction:
                await self.rows("ROLLBACK TO work")
            if isinstance(error, sqlite3.IntegrityError):
                raise BrokenConstraint(error) from error
            raise
        if guarded:
            await self.rows("RELEASE work")


def connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(
        f"{path.absolute().as_uri()}?mode=rw",
        uri=True,
        isolation_level=None,
        timeout=LOCK_WAIT_SECONDS,
    )


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    """One unchanging view, on a thread of its own, so that a long read holds nobody up."""
    async with connect(path) as connection:
        await connection.execute_fetchall("BEGIN")
        yield Reader(connection)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever SQLite or the disk says about a file into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot use {path}: {cause}.") from error
