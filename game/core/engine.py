"""The way into the game: find the campaign, and run one function on it."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from db import campaigns, openings
from db.campaigns import DEFAULT_PLACE
from db.connection import Reader, Transaction
from db.database import Database
from db.openings import Caller, Opening
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.core.worker import Worker
from rules.dice import DiceSource
from rules.errors import Refusal
from rules.names import MAX_NAME, one_line

P = ParamSpec("P")
T = TypeVar("T")


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class _NoCampaign(Exception):
    pass


class Game:
    """The functions that it is given run on the database's threads, and await only queries."""

    def __init__(self, database: Database, source: DiceSource = system_dice) -> None:
        self.database = database
        self.source = source
        # Two, so that nobody's roster waits for another server's whole campaign.
        self.quick_worker = Worker(seconds=30)
        self.slow_worker = Worker(seconds=600)

    async def play(
        self,
        request: Request,
        act: Callable[Concatenate[Turn, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Act in one transaction, and return once it is committed."""

        async def work(transaction: Transaction) -> T:
            opening = await _opening(transaction, request)
            if opening.applied_as:
                raise Refusal(f"That was done already, as action {opening.applied_as}.")
            return await act(Turn(transaction, request, opening, self.source), *args, **kwargs)

        return await self._with_campaign(request, lambda: self.database.transact(work))

    async def look(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a little, without waiting for writers."""
        work = _in_scene(request, lambda scene: read(scene, *args, **kwargs))
        return await self._with_campaign(request, lambda: self.database.look(work))

    async def study(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a lot, without holding up those who only look."""
        work = _in_scene(request, lambda scene: read(scene, *args, **kwargs))
        return await self._with_campaign(request, lambda: self.database.study(work))

    async def _with_campaign(self, request: Request, work: Callable[[], Awaitable[T]]) -> T:
        """A server's default campaign appears on first use."""
        while True:
            try:
                return await work()
            except _NoCampaign:
                name = one_line(request.guild_name)[:MAX_NAME] or "The Season"
                await self.database.write(campaigns.found, request.guild, DEFAULT_PLACE, name)


def _caller(request: Request) -> Caller:
    if not request.guild:
        raise Refusal("The game is played in a server.", "Use this command in one of its channels.")
    channel, category = request.places
    return Caller(
        member=request.member,
        interaction=request.interaction,
        guild=request.guild,
        campaign=request.campaign,
        channel=channel,
        category=category,
    )


def _in_scene(
    request: Request, read: Callable[[Scene], Awaitable[T]]
) -> Callable[[Reader], Awaitable[T]]:
    async def work(reader: Reader) -> T:
        return await read(Scene(reader, request, await _opening(reader, request)))

    return work


async def _opening(reader: Reader, request: Request) -> Opening:
    if opening := await openings.read(reader, _caller(request)):
        return opening
    if request.campaign:
        raise Refusal("That campaign has been deleted.", "See /campaign show for the one in force.")
    raise _NoCampaign
