"""What an interaction says of who asks, and where."""

import discord

from cogs.delivery.installation import is_private_thread, lacks_bot
from cogs.runtime import errands
from cogs.runtime.host import Interaction
from game.core.request import Request


def request_of(interaction: Interaction, campaign: int | None = None) -> Request:
    member = interaction.user
    guild = interaction.guild
    server = interaction.guild_id or 0
    here = interaction.channel_id or 0
    channel = interaction.channel
    # A thread belongs to the campaign of the channel that it is in.
    if isinstance(channel, discord.Thread):
        place = channel.parent_id
        category = getattr(channel.parent, "category_id", None)
    else:
        place = here
        category = getattr(channel, "category_id", None)
    permissions = interaction.permissions
    return Request(
        member=str(member.id),
        now=discord.utils.utcnow(),
        guild=server,
        guild_name=guild.name if guild else "",
        channel=here,
        places=(place, category or 0),
        campaign=campaign,
        # `member.roles` is empty without a cached server. The server's own id is @everyone's.
        roles=frozenset([server, *getattr(member, "_roles", ())]),
        is_admin=permissions.manage_guild or permissions.administrator,
        interaction=interaction.id,
        is_tap=interaction.message is not None,
        errand=errands.as_text(interaction),
    )


def is_out_of_reach(interaction: Interaction) -> bool:
    """Whether the tapped message can be edited only in answer to the tap itself."""
    is_archived = getattr(interaction.channel, "archived", False)
    may_be_hidden = (
        is_private_thread(interaction.channel) or not interaction.app_permissions.view_channel
    )
    return lacks_bot(interaction) or is_archived or may_be_hidden
