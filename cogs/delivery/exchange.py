"""Answering one interaction, once: straight away if possible, and after a private defer if not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.delivery.errors import DROPPED
from cogs.delivery.messages import as_edit, as_modal, to_send
from cogs.embeds.kit.reply import Reply
from game.core.files import KB

T = TypeVar("T")

DEFER_AFTER = 2.0  # of Discord's 3 seconds
SIZEABLE = 256 * KB  # the 3 seconds run until Discord has the whole file
RETRY_AFTER = (0.1, 0.3, 1, 3, 10, 30, *[60] * 13)  # seconds; a token lasts 15 minutes
ALREADY_ACKNOWLEDGED = 40060

log = logging.getLogger(__name__)

_DONE = Reply(text="Done.")
_TOO_SLOW = Reply(text="The bot was too busy to open the form in time. Try again.", private=True)


class Exchange:
    def __init__(self, interaction: discord.Interaction[Any], redraws: bool = False) -> None:
        """With `redraws`, the first response is kept for editing the pressed message."""
        self._interaction = interaction
        self._redraws = redraws
        self._deferring: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    async def send(self, reply: Reply, in_place: bool) -> int | None:
        """Return the id of the first message, if it is a new one.

        `in_place` replaces the private message whose button was pressed.
        """
        self._timer.cancel()
        if reply.form and not self._deferring:
            modal = as_modal(reply.form)
            await self._acknowledge(lambda: self._interaction.response.send_modal(modal))
            return None
        if reply.form:  # a form can only be a first response
            reply, in_place = _TOO_SLOW, False
        if reply.file and len(reply.file.content) > SIZEABLE:
            self._defer()
        first, *rest = reply.messages()
        if self._redraws and not (in_place and reply.private):
            message = await self.follow_up(first)
        elif self._deferring or in_place:
            await self.redraw(first if reply.private else _DONE)
            message = None if reply.private else await self.follow_up(first)
        else:
            message = await self._respond(first)
        for each in rest:
            await self.follow_up(each)
        return message

    async def redraw(self, reply: Reply) -> None:
        """Edit the pressed message, or the placeholder that a defer has made."""
        self._timer.cancel()
        interaction = self._interaction
        if self._deferring:
            await self._deferring
            edit: Callable[..., Awaitable[object]] = interaction.edit_original_response
        else:
            edit = interaction.response.edit_message
        await self._acknowledge(lambda: edit(**as_edit(to_send(reply))))

    async def follow_up(self, reply: Reply) -> int | None:
        """A follow-up has no nonce, so it is sent again only if it is known not to have come."""

        async def attempt() -> int | None:
            try:
                sent = await self._interaction.followup.send(
                    **to_send(reply), ephemeral=reply.private, wait=True
                )
            except aiohttp.ClientConnectorError:
                raise
            except DROPPED:
                with suppress(discord.HTTPException):
                    if not reply.private and self._interaction.app_permissions.read_message_history:
                        if message := await self._posted(reply):
                            return message
                        raise
                await self._tell_privately(reply)
                return None
            return int(sent.id)

        return await self._retried(attempt)

    async def _respond(self, reply: Reply) -> int | None:
        send = self._interaction.response.send_message
        sent = await self._acknowledge(lambda: send(**to_send(reply), ephemeral=reply.private))
        if sent is None and reply.card:
            return (await self._retried(self._interaction.original_response)).id
        return sent.message_id if sent else None

    async def _posted(self, reply: Reply) -> int | None:
        """Look in the channel for a follow-up whose answer was lost."""
        interaction = self._interaction
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        wanted = [(each.title, each.description) for each in reply.embeds]

        async def search() -> int | None:
            async for each in channel.history(after=discord.Object(interaction.id), limit=100):
                is_ours = (
                    each.interaction_metadata and each.interaction_metadata.id == interaction.id
                )
                if is_ours and [(e.title, e.description) for e in each.embeds] == wanted:
                    return int(each.id)
            return None

        return await self._retried(search)

    async def _tell_privately(self, reply: Reply) -> None:
        """An edit cannot double, so it is the way to be sure that the member has the answer."""
        if self._deferring and not self._redraws and not reply.private:
            await self.redraw(replace(reply, buttons=()))
        else:
            log.warning("A follow-up in server %s may have been lost", self._interaction.guild_id)

    def _defer(self) -> None:
        if self._interaction.response.is_done():
            return
        # A defer fixes who sees the reply, and a refusal must stay private.
        defer = partial(
            self._interaction.response.defer, ephemeral=True, thinking=not self._redraws
        )
        self._deferring = self._deferring or asyncio.create_task(self._acknowledge(defer))

    async def _acknowledge(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """None if an earlier attempt turns out to have arrived."""
        try:
            return await self._retried(request)
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            return None

    async def _retried(self, request: Callable[[], Awaitable[T]]) -> T:
        for wait in RETRY_AFTER:
            try:
                return await request()
            except DROPPED:
                if self._interaction.is_expired():
                    raise
            await asyncio.sleep(wait)
        return await request()
