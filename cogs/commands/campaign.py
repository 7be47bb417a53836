"""/campaign."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import inspection, options
from cogs.commands.options import described
from cogs.embeds.site.pages import typeset
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.admin import campaign, house_rules
from game.core.intents import SetUp
from game.transfer import archive, importing, roster, site
from rules.book.house_rules import Preset
from rules.frame import Pace

Place = discord.TextChannel | discord.CategoryChannel | discord.ForumChannel | discord.VoiceChannel


class CampaignCommands(commands.GroupCog, name="campaign", description="Settings, rules and data"):
    @app_commands.command(
        description="Admin: change this campaign's settings. A GM may change pace and start"
    )
    @described(
        name="The campaign's name",
        gm_role="Members with this role are GMs",
        gazette="Where the Gazette and reminders are posted",
        pace="monthly: four weeks a month; free: no weeks; orders: play by post",
        start="The name of the present month, like June 1793",
        clear="Unset the GM role, or the gazette channel",
    )
    async def setup(
        self,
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

    @app_commands.command(description="The campaign in force here, and anything that is amiss")
    async def show(self, interaction: Interaction) -> None:
        await Responder(interaction).run(inspection.show, interaction)

    @app_commands.command(description="Admin: add a campaign for one channel or category")
    @described(name="Its name", place="Where it is played")
    async def create(self, interaction: Interaction, name: str, place: Place) -> None:
        await Responder(interaction).run(
            campaign.create,
            name,
            place=place.id,
            exists=lambda other: place.guild.get_channel(other) is not None,
            category=place.category_id,
        )

    @app_commands.command(description="Admin: delete this campaign. Hands over an export, and asks")
    async def delete(self, interaction: Interaction) -> None:
        await Responder(interaction, heavy=True).run(
            campaign.ask_to_delete, interaction.filesize_limit
        )

    @app_commands.command(description="GM: download the rulebook, or upload house rules")
    @described(
        file="TOML: the whole rulebook, or only the keys to change",
        reset="Go back to the standard rules",
        preset="society: Social Levels. honours: rewards in battle. town: both, and London life",
    )
    async def rules(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        reset: bool = False,
        preset: Preset | None = None,
    ) -> None:
        upload = options.upload(file) if file else None
        await Responder(interaction, heavy=True).run(
            house_rules.show_or_change, upload, reset=reset, preset=preset
        )

    @app_commands.command(
        description="GM: download the roster, the whole campaign, or its web site"
    )
    @app_commands.rename(form="format")
    @described(
        form="csv is the roster, for a spreadsheet; json is everything; site is public web pages"
    )
    async def export(self, interaction: Interaction, form: Literal["csv", "json", "site"]) -> None:
        responder = Responder(interaction, heavy=True)
        if form == "site":
            await responder.run(site.export, typeset, interaction.filesize_limit)
        else:
            export = roster.export if form == "csv" else archive.export
            await responder.look(export, interaction.filesize_limit)

    @app_commands.command(
        name="import", description="GM: upload a roster, or a whole campaign. Asks first"
    )
    @described(
        file="A roster as CSV or a workbook, or a JSON export",
        sheet="Read only this sheet of the workbook, or several parted by semicolons",
    )
    async def import_file(
        self, interaction: Interaction, file: discord.Attachment, sheet: str | None = None
    ) -> None:
        await Responder(interaction, heavy=True).run(
            importing.ask_to_import, options.upload(file), sheet
        )

    @app_commands.command(description="GM: have months end by themselves")
    @described(
        every_days="How many days a month lasts",
        first="The first deadline, like friday 8pm or 5 March 20:00",
        timezone="Whose clock, like Europe/London. UTC until you name one",
        off="True pauses the schedule, and False resumes it as it was",
        review="The deadline only closes the orders, and calls the GMs to end the month",
    )
    async def schedule(
        self,
        interaction: Interaction,
        every_days: int | None = None,
        first: options.Deadline | None = None,
        timezone: options.Zone | None = None,
        off: bool | None = None,
        review: bool | None = None,
    ) -> None:
        await Responder(interaction).run(
            inspection.schedule,
            interaction,
            every_days=every_days,
            first=first,
            zone=timezone,
            off=off,
            review=review,
        )
