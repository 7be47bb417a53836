"""What an interaction says of who asks, and where."""

import discord

from cogs.delivery.installation import lacks_bot
from cogs.runtime.host import Interaction
from game.core.request import Request


def request_of(interaction: Interaction, campaign: int | None = None) -> Request:
    member, channel, guild = interaction.user, interaction.channel, interaction.guild
    here, server = interaction.channel_id or 0, interaction.guild_id or 0
    place, home = here, channel
    if isinstance(channel, discord.Thread):
        place, home = channel.parent_id, channel.parent
    permissions = interaction.permissions
    return Request(
        member=str(member.id),
        now=discord.utils.utcnow(),
        guild=server,
        guild_name=guild.name if guild else "",
        channel=here,
        places=(place, getattr(home, "category_id", None) or 0),
        campaign=campaign,
        # `member.roles` is empty without a cached server. The server's own id is @everyone's.
        roles=frozenset([server, *getattr(member, "_roles", ())]),
        is_admin=permissions.manage_guild or permissions.administrator,
        interaction=interaction.id,
        is_tap=interaction.message is not None,
    )


def is_out_of_reach(interaction: Interaction) -> bool:
    """Whether the pressed message can be edited only by the press itself."""
    is_archived = getattr(interaction.channel, "archived", False)
    return lacks_bot(interaction) or is_archived or not interaction.app_permissions.view_channel
