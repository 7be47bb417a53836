"""Keeping the posted cards up to date."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import discord

from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.exchange import Exchange
from cogs.delivery.messages import as_edit, to_send
from cogs.kit.reply import Reply, present
from cogs.kit.text import NEWSPRINT, embed
from db.cards import CardKey, Location
from db.errors import BrokenConstraint
from game.core.engine import Game
from game.core.reports import MovedIn, Notice, Recorded, Report
from game.core.request import Request
from game.core.scene import Scene
from game.features import CARD_KINDS
from game.gazette import posts
from rules.errors import Refusal

THREAD_ARCHIVED = 50083


log = logging.getLogger(__name__)


def cards_of(report: Report | None) -> list[CardKey]:
    """The cards that a report names. An import or an undo names more than its actions do."""
    if isinstance(report, MovedIn):
        return list(report.cards)
    return list(report.stamp.cards) if isinstance(report, Recorded) else []


async def edit_post(client: discord.Client, location: Location, reply: Reply) -> None:
    channel = client.get_partial_messageable(location.channel)
    message = channel.get_partial_message(location.message)
    edit: dict[str, Any] = {"attachments": []} | as_edit(to_send(reply))
    try:
        await message.edit(**edit)
    except discord.HTTPException as error:
        if error.code != THREAD_ARCHIVED:
            raise
        await client.http.edit_channel(location.channel, archived=False)
        await message.edit(**edit)


def _wording(embeds: Sequence[discord.Embed]) -> list[tuple[str | None, str | None]]:
    return [(each.description, each.footer.text) for each in embeds[:1]]


class Cards:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client = client
        self._game = game
        self._locks: WeakValueDictionary[CardKey, asyncio.Lock] = WeakValueDictionary()

    async def remember(self, key: CardKey, location: Location) -> None:
        with suppress(BrokenConstraint):  # the campaign was deleted meanwhile
            await posts.note_card(self._game, key, location)

    async def refresh(
        self, keys: Iterable[CardKey], request: Request, exchange: Exchange | None
    ) -> None:
        """A card that is gone is posted again, if there is an `exchange` to post it with."""
        for key in keys:
            # Each edit reads afresh, and in turn, so the last to land shows the latest state.
            async with self._locks.setdefault(key, asyncio.Lock()):
                try:
                    await self._redraw(key, request, exchange)
                except UNDELIVERED as error:
                    log.warning("The card %s waits for its next tap: %s", key, cause_of(error))

    async def post(self, key: CardKey, request: Request, channel: int) -> None:
        """Post a card that has never been posted. Discord's errors are left to the caller."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            if await posts.card_location(self._game, key):
                return
            reply = await self._current(key, request)
            if reply.card:
                await self._send(key, reply, channel)

    async def is_copy(self, key: CardKey, tapped: discord.Message) -> bool:
        """Whether the card is kept up in another message, as it is after an import."""
        location = await posts.card_location(self._game, key)
        return location is not None and location.message != tapped.id

    async def catch_up(self, key: CardKey, request: Request, tapped: discord.Message) -> None:
        """Redraw a tapped card if it is a copy, or if an earlier edit was refused."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            current = await self._current(key, request)
            if _wording(tapped.embeds) == _wording(to_send(current)["embeds"]):
                return
            location = Location(request.channel, tapped.id)
            if not await self.is_copy(key, tapped):
                await self.remember(key, location)
            with suppress(*UNDELIVERED):  # it waits for its next tap
                await edit_post(self._client, location, current)

    async def drawn(self, read: Callable[[Scene], Report], request: Request) -> Reply:
        try:
            report = await self._game.look(request, read)
        except Refusal as refusal:
            report = Notice(str(refusal))
        return replace(present(report), pings=())

    async def _current(self, key: CardKey, request: Request) -> Reply:
        kind = CARD_KINDS.get(key.kind)
        if kind is None:  # a page of a Gazette changes only by being withdrawn
            return WITHDRAWN
        request = replace(request, campaign=key.campaign)
        return await self.drawn(lambda scene: kind.read(scene, key.subject), request)

    async def _redraw(self, key: CardKey, request: Request, exchange: Exchange | None) -> None:
        reply = await self._current(key, request)
        if location := await posts.card_location(self._game, key):
            with suppress(discord.NotFound):
                return await edit_post(self._client, location, reply)
        elif reply.home and exchange and reply.home != request.channel:
            with suppress(*UNDELIVERED):  # it is then posted where the member is
                return await self._send(key, reply, reply.home)
        if reply.card and exchange and (message := await exchange.follow_up(reply)):
            await self.remember(key, Location(request.channel, message))
        return None

    async def _send(self, key: CardKey, reply: Reply, channel: int) -> None:
        # With the same nonce, Discord drops a repeat that follows a crash closely.
        nonce = f"c{key.campaign}-{key.kind}-{key.subject}"
        destination = self._client.get_partial_messageable(channel)
        message = await destination.send(**to_send(reply), nonce=nonce)
        await self.remember(key, Location(channel, message.id))


WITHDRAWN = Reply(
    [
        embed(
            "📰 This Gazette is withdrawn",
            description="The GM has undone the month's end. A corrected issue will follow.",
            colour=NEWSPRINT,
        )
    ]
)
