"""Answering one interaction: at once if possible, and after a private defer if not."""

import asyncio
from typing import Any

import discord

from cogs.delivery.messages import Message, as_edit, to_send
from cogs.embeds.reply import Reply

DEFER_AFTER = 2.0  # of Discord's 3 seconds

_DONE: Message = {"content": "Done.", "embeds": [], "view": None}


class Exchange:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._deferring: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    async def send(self, reply: Reply, in_place: bool) -> int | None:
        """Return the id of the first message, if it is a new one.

        `in_place` replaces the private message whose button was pressed.
        """
        self._timer.cancel()
        first, *rest = to_send(reply)
        message = await self._send_first(first, reply.private, in_place)
        for each in rest:
            await self._interaction.followup.send(**each, ephemeral=reply.private)
        return message

    async def _send_first(self, message: Message, private: bool, in_place: bool) -> int | None:
        interaction = self._interaction
        edit = as_edit(message) if private else _DONE
        if self._deferring:
            await self._deferring
            await interaction.edit_original_response(**edit)
        elif in_place:
            await interaction.response.edit_message(**edit)
        else:
            sent = await interaction.response.send_message(**message, ephemeral=private)
            return sent.message_id
        if private:
            return None
        followup: discord.WebhookMessage = await interaction.followup.send(**message, wait=True)
        return followup.id

    def _defer(self) -> None:
        # A defer fixes who sees the reply, and a refusal must stay private.
        self._deferring = asyncio.create_task(
            self._interaction.response.defer(ephemeral=True, thinking=True)
        )
