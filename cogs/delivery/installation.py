"""What the bot needs from a server, and what a server is told if it lacks the bot user."""

from typing import Any

import discord

from cogs.kit.reply import Reply

# Replies need none of these. Gazettes, reminders and cards do.
NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=NEEDED)


def lacks_bot(interaction: discord.Interaction[Any]) -> bool:
    """Whether the server has the commands alone, as Discord's “Add App” can leave it."""
    return bool(interaction.guild_id) and not interaction.client.get_guild(interaction.guild_id)


def is_private_thread(channel: object) -> bool:
    """Whether the bot may be shut out of a channel, whatever its permissions there say."""
    return isinstance(channel, discord.Thread) and channel.is_private()


def without_bot(client: discord.Client) -> Reply:
    return Reply(
        text="This server has Equerry's commands but not its bot user. Play works, but Gazettes "
        "and reminders cannot be posted, no channel can be chosen, and a card changes only when it "
        "is pressed. "
        f"An admin can add the bot, with nothing lost: <{invite_link(client)}>",
        private=True,
    )
