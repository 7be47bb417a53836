"""/campaign setup, /campaign show, /campaign create, /campaign delete and /campaign rules."""

from typing import Literal

import discord

from cogs.campaign import inspection
from cogs.delivery.messages import upload_limit
from cogs.runtime import options
from cogs.runtime.commands import campaign_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.campaign import campaign, house_rules
from game.core.intents import SetUp
from rules.book.house_rules import Preset
from rules.frame import Pace

Place = discord.TextChannel | discord.CategoryChannel | discord.ForumChannel | discord.VoiceChannel


@campaign_group.command(
    name="setup",
    description="Admin: change this campaign's settings. A GM may change pace and start",
)
@described(
    name="The campaign's name",
    gm_role="Members with this role are GMs",
    gazette="Where the Gazette and reminders are posted",
    pace="monthly: four weeks a month; free: no weeks; orders: play by post",
    start="The name of the present month, like June 1793",
    clear="Unset the GM role, or the gazette channel",
)
async def campaign_setup(
    interaction: Interaction,
    name: str | None = None,
    gm_role: discord.Role | None = None,
    gazette: discord.TextChannel | None = None,
    pace: Pace | None = None,
    start: str | None = None,
    clear: Literal["gm_role", "gazette"] | None = None,
) -> None:
    settings = SetUp(
        name=name,
        gm_role=gm_role.id if gm_role else None,
        gazette=gazette.id if gazette else None,
        pace=pace,
        clear=clear,
        start=start,
    )
    await Responder(interaction).run(inspection.set_up, interaction, settings)


@campaign_group.command(
    name="show", description="The campaign in force here, and anything that is amiss"
)
async def campaign_show(interaction: Interaction) -> None:
    await Responder(interaction).run(inspection.show, interaction)


@campaign_group.command(
    name="create", description="Admin: add a campaign for one channel or category"
)
@described(name="Its name", place="Where it is played")
async def campaign_create(interaction: Interaction, name: str, place: Place) -> None:
    await Responder(interaction).run(
        campaign.create,
        name,
        place=place.id,
        exists=lambda other: place.guild.get_channel(other) is not None,
        category=place.category_id,
    )


@campaign_group.command(
    name="delete", description="Admin: delete this campaign. Hands over an export, and asks"
)
async def campaign_delete(interaction: Interaction) -> None:
    await Responder(interaction, heavy=True).run(campaign.ask_to_delete, upload_limit(interaction))


@campaign_group.command(
    name="rules", description="GM: download the rulebook, or upload house rules"
)
@described(
    file="TOML: the whole rulebook, or only the keys to change",
    reset="Go back to the standard rules",
    preset="society: Social Levels. honours: rewards in battle. town: both, and London life",
)
async def campaign_rules(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    reset: bool = False,
    preset: Preset | None = None,
) -> None:
    upload = options.upload(file) if file else None
    await Responder(interaction, heavy=True).run(
        house_rules.show_or_change, upload=upload, reset=reset, preset=preset
    )
