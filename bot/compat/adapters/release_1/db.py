"""The first release's queries, and its ways into the database."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from db import ledger, openings
from db.actions import Action, SubjectKind
from db.connection import LoopReader, Reader, Transaction, connect
from db.database import Database
from db.openings import Caller, Opening

T = TypeVar("T")


class Write(NamedTuple):
    sql: str
    values: tuple[object, ...]


class ReadAhead:
    """Each opening is read when it is taken, so there is nothing to keep up to date."""

    async def fill(self, reader: Reader, callers: Sequence[Caller]) -> None:
        pass

    async def take(self, transaction: Transaction, caller: Caller) -> Opening | None:
        return await openings.read(transaction, caller)

    def note(self, transaction: Transaction) -> None:
        pass


async def catch_up(self: Transaction) -> None:
    """Every write is sent at once, so none is waiting."""


async def serve(
    self: Database,
    caller: Caller | None,
    work: Callable[[Transaction, Opening | None], Awaitable[T]],
) -> T:
    async def opened(transaction: Transaction) -> T:
        opening = await openings.read(transaction, caller) if caller else None
        return await work(transaction, opening)

    return await self.transact(opened)


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    connection = connect(path)
    async with connection:
        await connection.execute_fetchall("BEGIN")
        yield LoopReader(connection)


async def latest_touching(
    reader: Reader, campaign: int, after: int, subjects: list[tuple[SubjectKind, int]]
) -> ledger.Line | None:
    async with aclosing(ledger.touching(reader, campaign, after, subjects)) as actions:
        latest = await anext(actions, None)
    return await ledger.numbered(reader, campaign, latest.number) if latest else None


async def public_in_month(reader: Reader, campaign: int, month: int) -> AsyncIterator[Action]:
    async for action in ledger.in_effect_between(reader, campaign, 0, ledger.LAST):
        if action.month == month and not action.secret:
            yield action


async def taken_by(reader: Reader, campaign: int, member: str) -> AsyncIterator[Action]:
    async for action in ledger.everything(reader, campaign):
        if action.actor == member:
            yield action
