"""Answering one interaction, once: straight away if possible, and after a private defer if not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.delivery.errors import DROPPED, UNDELIVERED, cause_of
from cogs.delivery.fallback import with_fallback
from cogs.delivery.messages import as_edit, as_modal, to_send
from cogs.kit.reply import Reply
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
    def __init__(self, interaction: discord.Interaction[Any], *, redraws: bool = False) -> None:
        """With `redraws`, the first response is kept for editing the tapped message."""
        self._interaction = interaction
        self._redraws = redraws
        self._deferring: asyncio.Task[object] | None = None
        self._followed_with: int | None = None  # the reply's first message, if it was a follow-up
        self._is_original = False  # whether it was the interaction's own response
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    async def send(self, reply: Reply, *, in_place: bool) -> int | None:
        """Send a reply, and return the id of its first message if that is a new one.

        `in_place` replaces the private message whose button was tapped.
        """
        self._timer.cancel()
        if reply.form and not self._deferring:
            await with_fallback(self._respond, reply)
            return None
        if reply.form:  # a form can only be a first response
            reply = _TOO_SLOW
            in_place = False
        if reply.file and len(reply.file.content) > SIZEABLE:
            self._defer()
        first, *rest = reply.messages()
        replaces_message = in_place and reply.private
        must_edit = self._deferring is not None or in_place
        if self._redraws and not replaces_message:
            message = self._followed_with = await self.follow_up(first)
        elif must_edit and reply.private:
            await self.redraw(first)
            message = None
            self._is_original = True
        elif must_edit:  # what is edited is private, so a public reply follows it
            await self.redraw_first(_DONE)
            message = self._followed_with = await self.follow_up(first)
        else:
            message = await with_fallback(self._respond, first)
            self._is_original = True
        for each in rest:
            await self.follow_up(each)
        return message

    @property
    def has_sent(self) -> bool:
        """Whether the reply's first message has arrived, and can be found again."""
        return self._is_original or self._followed_with is not None

    async def add_picture(self, reply: Reply) -> None:
        """Edit the reply's picture into its first message, unless a tap has replaced that."""
        interaction = self._interaction
        fetch: Callable[[], Awaitable[discord.Message]] = interaction.original_response
        edit: Callable[..., Awaitable[object]] = interaction.edit_original_response
        if self._followed_with:
            fetch = partial(interaction.followup.fetch_message, self._followed_with)
            edit = partial(interaction.followup.edit_message, self._followed_with)
        embeds = to_send(reply)["embeds"]
        if reply.buttons and _words_of((await self._retried(fetch)).embeds) != _words_of(embeds):
            return
        await self._retried(lambda: edit(embeds=embeds, attachments=to_send(reply)["files"]))

    async def redraw_first(self, screen: Reply) -> None:
        """Redraw ahead of a reply, which can still follow if Discord refuses this."""
        try:
            await self.redraw(screen)
        except UNDELIVERED as error:
            guild = self._interaction.guild_id
            log.warning("A screen in server %s was not redrawn: %s", guild, cause_of(error))
            await self.pass_over()

    async def pass_over(self) -> None:
        """Acknowledge a tap and leave its message as it is, so that a reply can follow."""
        self._redraws = True
        self._defer()
        if self._deferring:
            await self._deferring

    async def redraw(self, reply: Reply) -> None:
        """Edit the tapped message, or the placeholder that a defer has made."""
        await with_fallback(self._edit, reply)

    async def follow_up(self, reply: Reply) -> int | None:
        """Send a further message, and return its id if that is known."""
        return await with_fallback(self._follow_up, reply)

    async def _edit(self, reply: Reply) -> None:
        self._timer.cancel()
        interaction = self._interaction
        if self._deferring:
            await self._deferring
            edit: Callable[..., Awaitable[object]] = interaction.edit_original_response
        else:
            edit = interaction.response.edit_message
        await self._acknowledge(lambda: edit(**as_edit(to_send(reply))))

    async def _follow_up(self, reply: Reply) -> int | None:
        """A follow-up has no nonce, so it is sent again only if it is known not to have come."""

        async def attempt() -> int | None:
            try:
                sent = await self._interaction.followup.send(
                    **to_send(reply), ephemeral=reply.private, wait=True
                )
            except aiohttp.ClientConnectorError:
                raise  # it never left, so it can be tried again
            except DROPPED:
                with suppress(discord.HTTPException):
                    if not reply.private and self._interaction.app_permissions.read_message_history:
                        if message := await self._posted(reply):
                            return message
                        raise  # it is not in the channel, so it can be tried again
                await self._tell_privately(reply)
                return None
            return int(sent.id)

        return await self._retried(attempt)

    async def _respond(self, reply: Reply) -> int | None:
        if reply.form:
            modal = as_modal(reply.form)
            await self._acknowledge(lambda: self._interaction.response.send_modal(modal))
            return None
        send = self._interaction.response.send_message
        sent = await self._acknowledge(lambda: send(**to_send(reply), ephemeral=reply.private))
        if sent is None and reply.card:
            return (await self._retried(self._interaction.original_response)).id
        return sent.message_id if sent else None

    async def _posted(self, reply: Reply) -> int | None:
        """Look in the channel for a follow-up whose answer was lost."""
        interaction = self._interaction
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        wanted = [(each.title, each.description) for each in to_send(reply)["embeds"]]

        async def search() -> int | None:
            async for each in channel.history(after=discord.Object(interaction.id), limit=100):
                origin = each.interaction_metadata
                is_ours = origin is not None and origin.id == interaction.id
                shown = [(embed.title, embed.description) for embed in each.embeds]
                if is_ours and shown == wanted:
                    return int(each.id)
            return None

        return await self._retried(search)

    async def _tell_privately(self, reply: Reply) -> None:
        """Put a reply that may be lost in the defer's placeholder, as an edit cannot double."""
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
        if self._deferring is None:
            self._deferring = asyncio.create_task(self._acknowledge(defer))

    async def _acknowledge(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """Make the first response. Return None if an earlier attempt turns out to have arrived."""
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


def _words_of(embeds: Sequence[discord.Embed]) -> list[str]:
    """Discord trims what it is sent."""
    return [(text or "").strip() for each in embeds for text in (each.title, each.description)]
