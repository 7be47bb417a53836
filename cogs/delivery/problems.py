"""What keeps a campaign's posts from arriving: lost roles, channels and permissions."""

from typing import Any

import discord

from cogs.delivery.errors import UNDELIVERED
from cogs.delivery.installation import NEEDED, is_private_thread, lacks_bot, without_bot
from db.campaigns import Campaign
from rules.names import either

_HOW_TO_JOIN = "Mention the bot in a message there, which adds it."


async def problems_of(campaign: Campaign, interaction: discord.Interaction[Any]) -> list[str]:
    """List what keeps the campaign's cards, Gazettes and pings from arriving."""
    if lacks_bot(interaction):
        return [without_bot(interaction.client).text]
    guild = interaction.guild
    in_thread = isinstance(interaction.channel, discord.Thread)
    problems = _lacking(interaction.app_permissions, "this channel", in_thread=in_thread)
    if guild is None or guild.unavailable:
        return problems
    problems += await _thread_problems(guild, interaction)
    if campaign.gm_role_id and guild.get_role(campaign.gm_role_id) is None:
        problems.append("The GM role was deleted. An admin can name another: `/campaign setup`.")
    if campaign.posts_in in (None, interaction.channel_id):
        return problems + _ping_problems(guild, campaign, interaction.app_permissions)
    return problems + await _gazette_problems(guild, campaign)


async def _thread_problems(
    guild: discord.Guild, interaction: discord.Interaction[Any]
) -> list[str]:
    """A private thread inherits its channel's permissions, so only a request shows it is shut."""
    if not is_private_thread(interaction.channel):
        return []
    try:
        await guild.fetch_channel(interaction.channel_id or 0)
    except discord.Forbidden:
        return [
            "The bot is not in this private thread, so it cannot post Gazettes or reminders here, "
            f"and a card changes only when it is tapped. {_HOW_TO_JOIN}"
        ]
    except UNDELIVERED:
        return ["Discord did not say whether the bot is in this thread. Ask again shortly."]
    return []


async def _gazette_problems(guild: discord.Guild, campaign: Campaign) -> list[str]:
    number = campaign.posts_in or 0
    channel = guild.get_channel_or_thread(number)
    try:
        # An archived thread is in no cache, and a private one stays there after the bot's removal.
        if channel is None or is_private_thread(channel):
            channel = await guild.fetch_channel(number)
    except discord.NotFound:
        return ["The Gazette's channel is gone. An admin can name another: `/campaign setup`."]
    except discord.Forbidden:
        return [
            "The Gazette's channel is hidden from the bot. An admin can name another: "
            f"`/campaign setup`. Is it a private thread? {_HOW_TO_JOIN}"
        ]
    except UNDELIVERED:
        return ["Discord did not say whether the Gazette's channel works. Ask again shortly."]
    held = channel.permissions_for(guild.me)
    in_thread = isinstance(channel, discord.Thread)
    return _lacking(held, channel.mention, in_thread=in_thread) + _ping_problems(
        guild, campaign, held
    )


def _ping_problems(
    guild: discord.Guild, campaign: Campaign, held: discord.Permissions
) -> list[str]:
    """The GM role is pinged only by a deadline that waits for a review."""
    role = guild.get_role(campaign.gm_role_id or 0)
    if role is None or role.is_default() or not (campaign.schedule and campaign.schedule.review):
        return []
    if role.mentionable or held.mention_everyone:
        return []
    return [
        "The GM role cannot be pinged, so nobody is notified when the orders close. In the role's "
        "settings, turn on “Allow anyone to @mention this role”."
    ]


def _lacking(held: discord.Permissions, where: str, *, in_thread: bool) -> list[str]:
    """Name the permissions that the bot lacks in a channel, as one problem or none."""
    unused = "send_messages" if in_thread else "send_messages_in_threads"
    names = [
        name.replace("read_messages", "view_channel").replace("_", " ").title()
        for name, is_needed in NEEDED
        if is_needed and name != unused and not getattr(held, name)
    ]
    if not names:
        return []
    return [f"In {where} the bot lacks {either(names, 'and')}, which Gazettes and cards need."]
