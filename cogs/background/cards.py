"""Keeping the messages that show races and calls up to date."""

import asyncio
import logging
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import discord

from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.messages import as_edit, to_send
from cogs.embeds.reply import Reply, present
from db.cards import CardKey, Location
from game.admin import posts
from game.core.engine import Game
from game.core.outcomes import Notice, Stamp
from game.core.request import Request
from game.play import call, race
from rules.errors import Refusal

log = logging.getLogger(__name__)


class Cards:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._locks: WeakValueDictionary[CardKey, asyncio.Lock] = WeakValueDictionary()

    async def remember(self, key: CardKey, location: Location) -> None:
        await posts.note_card(self._game, key, location)

    async def refresh(
        self,
        interaction: discord.Interaction[Any],
        request: Request,
        stamp: Stamp,
        just_posted: CardKey | None,
    ) -> None:
        """Redraw every card that an action touched."""
        for change in stamp.action.changes:
            if change.kind != "race" and change.kind != "call":
                continue
            key = CardKey(stamp.campaign.id, change.kind, change.subject)
            if key == just_posted:
                continue
            # Each edit reads afresh, and in turn, so the last to land shows the latest state.
            async with self._locks.setdefault(key, asyncio.Lock()):
                try:
                    await self._redraw(interaction, replace(request, campaign=key.campaign), key)
                except UNDELIVERED as error:
                    log.warning("The card %s could not be redrawn: %s", key, cause_of(error))

    async def _redraw(
        self, interaction: discord.Interaction[Any], request: Request, key: CardKey
    ) -> None:
        reply = replace(await self._current(request, key), pings=())
        message = to_send(reply)[0]
        if location := await posts.card_location(self._game, key):
            channel = self._client.get_partial_messageable(location.channel)
            try:
                await channel.get_partial_message(location.message).edit(**as_edit(message))
            except (discord.NotFound, discord.Forbidden):
                pass  # deleted, or out of the bot's sight, so post another
            else:
                return
        if reply.card:
            posted = await interaction.followup.send(**message, wait=True)
            await self.remember(key, Location(request.channel, posted.id))

    async def _current(self, request: Request, key: CardKey) -> Reply:
        read = race.card if key.kind == "race" else call.card
        try:
            return present(await self._game.look(request, read, key.subject))
        except Refusal as refusal:
            return present(Notice(str(refusal)))
