"""The open database: one writer, whose waiting commands share a commit, and one reader."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from db.connection import Reader, Transaction, Write, blaming, connect
from db.errors import StorageTrouble, translated
from db.migration import migrate, usable_version
from db.openings import Caller, Opening, ReadAhead

P = ParamSpec("P")
T = TypeVar("T")

MAX_BATCH = 16  # bounds how long the first command waits for the shared commit

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
"""

log = logging.getLogger(__name__)


@dataclass
class _Job:
    work: Callable[[Transaction, Opening | None], Awaitable[Any]]
    caller: Caller | None
    done: asyncio.Event = field(default_factory=asyncio.Event)
    result: Any = None
    error: Exception | None = None


class Database:
    """Work runs with no other writer about, and returns only once it is on the disk.

    It may be run twice, if another's write fails, so it must have no other effect.
    """

    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: Reader) -> None:
        self.path = path
        self.reader = reader
        self._writer = writer
        self._jobs: list[_Job] = []
        self._draining: asyncio.Task[None] | None = None

    async def serve(
        self, caller: Caller | None, work: Callable[[Transaction, Opening | None], Awaitable[T]]
    ) -> T:
        job = _Job(work, caller)
        self._jobs.append(job)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await job.done.wait()
        if job.error:
            raise job.error
        result: T = job.result
        return result

    async def transact(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        """For work that needs no opening."""
        return await self.serve(None, lambda transaction, _: work(transaction))

    async def write(
        self, writes: Callable[Concatenate[Transaction, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """For work that reads nothing."""

        async def work(transaction: Transaction) -> None:
            writes(transaction, *args, **kwargs)

        await self.transact(work)

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        try:
            while self._jobs:
                batch, self._jobs = self._jobs[:MAX_BATCH], self._jobs[MAX_BATCH:]
                try:
                    await self._commit(batch)
                finally:
                    for job in batch:
                        job.done.set()
        finally:
            self._draining = None

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")
            await self._run(batch)
            await self._writer.commit()
        except Exception as error:
            failure = translated(error)
            for job in batch:
                job.error = failure
            await self._writer.rollback()
            if isinstance(failure, StorageTrouble):
                log.error("Nothing could be saved to %s: %s", self.path, error)
            elif len(batch) > 1:  # so that only the one at fault fails
                for job in batch:
                    await self._commit([job])

    async def _run(self, batch: list[_Job]) -> None:
        ahead, unsent = ReadAhead(), list[Write]()
        await ahead.fill(Reader(self._writer), [job.caller for job in batch if job.caller])
        for job in batch:
            transaction = Transaction(self._writer, unsent)
            try:
                opening = await ahead.take(transaction, job.caller) if job.caller else None
                job.result, job.error = await job.work(transaction, opening), None
            except sqlite3.Error:
                raise
            except Exception as error:
                job.error = error
            else:
                ahead.note(transaction)
                unsent += transaction.writes
        await Transaction(self._writer, unsent).catch_up()


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open the file, creating or migrating it as needed."""
    async with AsyncExitStack() as stack:
        with blaming(path):
            path.open("ab").close()  # creates it, and stops the start if it cannot be written
            writer = await stack.enter_async_context(connect(path))
            version = await usable_version(Reader(writer), path)
            await writer.executescript(_PRAGMAS)
            await migrate(writer, path, version)
            reader = await stack.enter_async_context(connect(path))
        database = Database(path, writer, Reader(reader))
        stack.push_async_callback(database.finish)
        yield database
