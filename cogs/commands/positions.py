"""/position."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.embeds.kit.values import FIRST_PAGE
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import positions
from game.reports.positions import holders


class PositionCommands(commands.Cog):
    @app_commands.command(
        description="Take or leave a club, title or office, or see who holds what"
    )
    @described(
        position="The one to take. Leave it out to see who holds what",
        leave="Leave the position instead, which costs this month's dues",
    )
    async def position(
        self,
        interaction: Interaction,
        position: options.Position | None = None,
        leave: bool = False,
        character: options.OwnCharacter | None = None,
    ) -> None:
        if position is None:
            await Responder(interaction).look(holders, FIRST_PAGE, character, leave)
        else:
            await Responder(interaction).play(positions.take_or_leave, position, leave, character)
