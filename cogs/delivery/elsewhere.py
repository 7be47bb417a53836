"""Saying something in a campaign's own channel, at the word of a member who may be in another."""

import logging
from collections.abc import Sequence
from typing import Any

import discord

from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.messages import to_send
from cogs.kit.reply import Reply

log = logging.getLogger(__name__)


async def announce(
    interaction: discord.Interaction[Any], channel: int | None, messages: Sequence[Reply], what: str
) -> Reply:
    """Post the messages in a channel, and return a private answer that says where they went.

    Any that belong where the member is, or that the channel refuses, are that answer's asides.
    """
    if channel is None or channel == interaction.channel_id:
        return Reply(text=f"{what} is posted here.", private=True, asides=messages)
    destination = interaction.client.get_partial_messageable(channel)
    for number, message in enumerate(messages):
        try:
            await destination.send(**to_send(message))
        except UNDELIVERED as error:
            log.warning("A post in server %s failed: %s", interaction.guild_id, cause_of(error))
            text = f"⚠️ {what} could not be posted in <#{channel}>, so it is posted here."
            return Reply(text=text, private=True, asides=messages[number:])
    return Reply(text=f"{what} is posted in <#{channel}>.", private=True)
