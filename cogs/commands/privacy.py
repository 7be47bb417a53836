"""/privacy."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.transfer import personal_data, privacy


@options.anywhere
class PrivacyCommands(commands.GroupCog, name="privacy", description="Your own data"):
    @app_commands.command(description="Get a copy of all that the bot keeps about you")
    async def export(self, interaction: Interaction) -> None:
        await Responder(interaction, heavy=True).run(
            personal_data.export, interaction.filesize_limit
        )

    @app_commands.command(description="Remove your Discord id from the bot, everywhere. Asks first")
    async def forget(self, interaction: Interaction) -> None:
        await Responder(interaction, heavy=True).run(privacy.ask_to_forget)
