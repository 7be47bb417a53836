"""The open database: one writer and one reader, each of which takes waiting work in batches."""

import asyncio
import logging
import os
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from db.connection import LOCK_WAIT_SECONDS, Connection, Reader, Transaction, blaming, reading
from db.errors import StorageTrouble, storage_trouble, translated
from db.migration import migrate, usable_version
from db.slots import Slots

P = ParamSpec("P")
T = TypeVar("T")

MAX_BATCH = 16  # bounds how long the first command waits for the rest of its batch
STUDIES = 3  # at once; each may hold a whole month in memory
LONGEST_PAUSE = 0.02  # seconds for which the event loop gives way to a batch

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
"""
# A migration needs the keys off, and room on the disk for its copies.
_PRAGMAS_IN_PLAY = """
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
"""

log = logging.getLogger(__name__)


@dataclass
class _Job:
    work: Callable[[Any], Any]  # takes a Reader or a Transaction
    done: asyncio.Event = field(default_factory=asyncio.Event)
    result: Any = None
    error: Exception | None = None


_BatchRunner = Callable[[list[_Job], threading.Event, sqlite3.Connection], None]


class _Queue:
    """The work that waits for one connection. A batch of it goes to its thread in one hop."""

    def __init__(self, connection: Connection, run_batch: _BatchRunner, failure: str) -> None:
        self._connection = connection
        self._run_batch = run_batch
        self._failure = failure  # for the log, if a whole batch fails
        self._jobs: list[_Job] = []
        self._draining: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[Any], T]) -> T:
        job = _Job(work)
        self._jobs.append(job)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await job.done.wait()
        if job.error:
            raise job.error
        result: T = job.result
        return result

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        try:
            while self._jobs:
                batch = self._jobs[:MAX_BATCH]
                self._jobs = self._jobs[MAX_BATCH:]
                try:
                    await self._send(batch)
                finally:
                    for job in batch:
                        job.done.set()
        finally:
            self._draining = None

    async def _send(self, batch: list[_Job]) -> None:
        has_run = threading.Event()
        sending = asyncio.create_task(
            self._connection.call(partial(self._run_batch, batch, has_run))
        )
        await asyncio.sleep(0)  # lets the task send the batch to the connection's thread
        # Two busy threads pass Python's lock to and fro at every query and every socket call. It is
        # quicker for the event loop to pause, and go on while a commit waits for the disk.
        has_run.wait(LONGEST_PAUSE)
        try:
            await sending
        except Exception as error:
            log.error("%s: %s", self._failure, error)
            for job in batch:
                job.error = translated(error)


class Database:
    def __init__(self, path: Path, writer: Connection, looker: Connection) -> None:
        self.path = path
        self._file = path.stat()
        self._writer = writer
        self._writes = _Queue(writer, self._write_in_place, f"Nothing could be saved to {path}")
        self._looks = _Queue(looker, _read_batch, failure=f"Nothing could be read from {path}")
        self._studies = Slots(STUDIES)
        self._study_threads = ThreadPoolExecutor(STUDIES)

    async def look(
        self, read: Callable[Concatenate[Reader, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read a little, without waiting for the writer."""
        return await self._looks.run(lambda reader: read(reader, *args, **kwargs))

    async def study(
        self, read: Callable[Concatenate[Reader, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read a lot, on a connection and a thread of its own, so as to hold nobody up."""

        def work() -> T:
            with reading(self.path) as reader:
                return read(reader, *args, **kwargs)

        async with self._studies.taken():
            return await asyncio.get_running_loop().run_in_executor(self._study_threads, work)

    async def transact(
        self, act: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function once, with no other writer about, and return when it is on the disk."""
        return await self._writes.run(lambda transaction: act(transaction, *args, **kwargs))

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, which keeps old pages. False if a reader still needs them."""
        return await self._writer.call(_truncate_log)

    async def rebuild(self) -> None:
        """Write the file afresh, which leaves no old bytes in it. Commands wait meanwhile."""
        await self._writer.executescript(f"PRAGMA temp_store = FILE; VACUUM; {_PRAGMAS_IN_PLAY}")

    async def finish(self) -> None:
        await self._writes.finish()
        await self._looks.finish()
        self._study_threads.shutdown(wait=False)

    def _write_in_place(
        self, batch: list[_Job], has_run: threading.Event, connection: sqlite3.Connection
    ) -> None:
        """SQLite would go on writing to a file that has lost its name, and lose that play."""
        if not (self.path.exists() and os.path.samestat(self.path.stat(), self._file)):
            raise storage_trouble("has been moved or deleted")
        _write_batch(batch, has_run, connection)


def _read_batch(
    batch: list[_Job], has_run: threading.Event, connection: sqlite3.Connection
) -> None:
    """The jobs share one unchanging view, which is taken after the last of them was asked for."""
    reader = Reader(connection)
    connection.execute("BEGIN")
    with connection:  # lets go of the view
        for job in batch:
            try:
                job.result = job.work(reader)
            except Exception as error:
                job.error = error
    has_run.set()


def _write_batch(
    batch: list[_Job], has_run: threading.Event, connection: sqlite3.Connection
) -> None:
    """A job that fails is rolled back alone, unless the machine is at fault."""
    transaction = Transaction(connection)
    connection.execute("BEGIN IMMEDIATE")
    with connection:  # commits, or rolls back
        for job in batch:
            connection.execute("SAVEPOINT job")  # the commit releases them all
            try:
                job.result = job.work(transaction)
            except Exception as error:
                job.error = translated(error)
                if isinstance(job.error, StorageTrouble) or not connection.in_transaction:
                    raise
                connection.execute("ROLLBACK TO job")
        has_run.set()


def _truncate_log(connection: sqlite3.Connection) -> bool:
    connection.execute("PRAGMA busy_timeout = 0")  # waiting here would stop every command
    try:
        is_blocked, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    return not is_blocked


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open the file, creating or migrating it as needed."""
    async with AsyncExitStack() as stack:
        with blaming(path):
            path.open("ab").close()  # creates it, and stops the start if it cannot be written
            writer = Connection(path)
            looker = Connection(path)
            await stack.enter_async_context(writer)
            await writer.call(partial(usable_version, path=path))
            await writer.executescript(_PRAGMAS)
            await writer.call(partial(migrate, path=path))
            await writer.executescript(_PRAGMAS_IN_PLAY)
            await stack.enter_async_context(looker)
            database = Database(path, writer, looker)
            await database.empty_log()  # the last run may have been killed during an erasure
        stack.push_async_callback(database.finish)
        yield database
