"""The way into the game: find the campaign, and run one function on it."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from db import campaigns, openings
from db.campaigns import DEFAULT_PLACE
from db.connection import Reader, Transaction, snapshot
from db.database import Database
from db.openings import Caller, Opening
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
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
    def __init__(self, database: Database, source: DiceSource = system_dice) -> None:
        self.database = database
        self.source = source

    async def play(
        self,
        request: Request,
        act: Callable[Concatenate[Turn, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Act in one transaction, and return once it is committed."""

        async def work(transaction: Transaction, found: Opening | None) -> T:
            opening = _required(found, request)
            if opening.applied_as:
                raise Refusal(f"That was done already, as action {opening.applied_as}.")
            return await act(Turn(transaction, request, opening, self.source), *args, **kwargs)

        return await self._founding(request, lambda: self.database.serve(_caller(request), work))

    async def look(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a little, without waiting for writers."""

        async def work() -> T:
            return await read(await _scene(self.database.reader, request), *args, **kwargs)

        return await self._founding(request, work)

    async def study(
        self,
        request: Request,
        read: Callable[Concatenate[Scene, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Read a lot, from one snapshot, without holding up those who only look."""

        async def work() -> T:
            async with snapshot(self.database.path) as reader:
                return await read(await _scene(reader, request), *args, **kwargs)

        return await self._founding(request, work)

    async def _founding(self, request: Request, work: Callable[[], Awaitable[T]]) -> T:
        """A server's default campaign appears on first use."""
        while True:
            try:
                return await work()
            except _NoCampaign:
                name = one_line(request.guild_name)[:MAX_NAME] or "The Season"
                await self.database.write(campaigns.found, request.guild, DEFAULT_PLACE, name)


def _caller(request: Request) -> Caller:
    if not request.guild:
        raise Refusal("The game is played in a server. Use this command in one of its channels.")
    return Caller(
        request.member, request.interaction, request.guild, request.campaign, *request.places
    )


async def _scene(reader: Reader, request: Request) -> Scene:
    return Scene(reader, request, _required(await openings.read(reader, _caller(request)), request))


def _required(opening: Opening | None, request: Request) -> Opening:
    if opening:
        return opening
    if request.campaign:
        raise Refusal("That campaign has been deleted. See /campaign show for the one in force.")
    raise _NoCampaign
