"""The open database: one writer, whose waiting commands share a commit, and one reader."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from db.connection import Reader, Transaction, blaming, connect
from db.errors import as_trouble
from db.migration import migrate, usable_version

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
    work: Callable[[Transaction], Awaitable[Any]]
    done: asyncio.Event = field(default_factory=asyncio.Event)
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: Reader) -> None:
        self.path = path
        self.reader = reader
        self._writer = writer
        self._jobs: deque[_Job] = deque()
        self._draining: asyncio.Task[None] | None = None

    async def transact(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        """Run `work` with no other writer about, and return only once it is on the disk."""
        job = _Job(work)
        self._jobs.append(job)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await job.done.wait()
        if job.error:
            raise job.error
        result: T = job.result
        return result

    async def write(
        self, writes: Callable[Concatenate[Transaction, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """A transaction that reads nothing."""

        async def work(transaction: Transaction) -> None:
            writes(transaction, *args, **kwargs)

        await self.transact(work)

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        try:
            while self._jobs:
                await self._commit_batch()
        finally:
            self._draining = None

    async def _commit_batch(self) -> None:
        batch: list[_Job] = []
        try:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")
            while self._jobs and len(batch) < MAX_BATCH:
                batch.append(self._jobs.popleft())
                await self._run(batch[-1])
            await self._writer.commit()
        except Exception as error:
            log.error("Nothing could be saved to %s: %s", self.path, error)
            if not batch:  # all who wait have waited for the same lock
                batch, self._jobs = list(self._jobs), deque()
            for job in batch:
                job.error = as_trouble(error) or error
            await self._writer.rollback()
        finally:
            for job in batch:
                job.done.set()

    async def _run(self, job: _Job) -> None:
        transaction = Transaction(self._writer)
        try:
            job.result = await job.work(transaction)
            await transaction.flush()
        except Exception as error:
            if not self._writer.in_transaction:  # SQLite has rolled the whole batch back
                raise
            job.error = as_trouble(error) or error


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
