"""Connections to the database file, and the two ways in which queries use them."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, cast

import aiosqlite

from db.actions import Action
from db.errors import UnusableDatabase

LOCK_WAIT_SECONDS = 10

Row = tuple[Any, ...]


class Write(NamedTuple):
    sql: str
    values: tuple[object, ...]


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
    """One command's share of a commit.

    Its writes wait until its work is done, so a refusal has nothing to roll back, and it does not
    read its own writes. Then they wait in `unsent` until somebody reads, to go in one hop.
    """

    def __init__(self, connection: aiosqlite.Connection, unsent: list[Write]) -> None:
        super().__init__(connection)
        self._unsent = unsent
        self.writes: list[Write] = []
        self.appended: tuple[int, Action] | None = None  # a campaign, and its new action

    def write(self, sql: str, *values: object) -> None:
        self.writes.append(Write(sql, values))

    async def rows(self, sql: str, *values: object) -> list[Row]:
        await self.catch_up()
        return await super().rows(sql, *values)

    async def catch_up(self) -> None:
        """Send what earlier commands have written."""
        for sql, alike in groupby(self._unsent, key=lambda write: write.sql):
            await self._connection.executemany(sql, [write.values for write in alike])
        self._unsent.clear()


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
