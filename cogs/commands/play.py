"""/play, /pay and /press."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import money
from game.play import press as pieces
from game.reports import panel


class PlayCommands(commands.Cog):
    @app_commands.command(description="Start here: your sheet, and all that you can do now")
    @described()
    async def play(
        self, interaction: Interaction, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).look(panel.show, character)

    @app_commands.command(description="Pay Crowns to another character")
    @described(to="Who is paid", crowns="How many", reason="What it is for. Everybody sees this")
    async def pay(
        self,
        interaction: Interaction,
        to: options.LivingCharacter,
        crowns: int,
        reason: str | None = None,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(money.pay, to, crowns, reason, character)

    @app_commands.command(description="Send a piece to the Gazette, for a GM to approve")
    @described(
        text="Up to 1,000 characters. Leave it out for a form",
        anonymous="Only GMs know who wrote it",
    )
    async def press(
        self,
        interaction: Interaction,
        text: str | None = None,
        anonymous: bool = False,
        character: options.OwnCharacter | None = None,
    ) -> None:
        if text is None:
            await Responder(interaction).look(pieces.blank, anonymous, character)
        else:
            await Responder(interaction).play(pieces.send, text, anonymous, character)
