"""/race."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import race as races


class RaceCommands(commands.GroupCog, name="race", description="Royal Ascot, or any other race"):
    @app_commands.command(name="open", description="GM: post a race's card, for players to enter")
    @described(
        name="The race's name",
        fee="Crowns to enter, which go to the winner",
        prize="Crowns added for the winner",
        rivals="How many unnamed rivals run",
    )
    async def open_race(
        self, interaction: Interaction, name: str, fee: int = 0, prize: int = 0, rivals: int = 0
    ) -> None:
        await Responder(interaction).play(races.open_race, name, fee, prize, rivals)

    @app_commands.command(description="Enter a race, on an owned or borrowed mount")
    @described(mount="Your usual mount, unless you name another")
    async def enter(
        self,
        interaction: Interaction,
        race: options.Race | None = None,
        mount: options.StabledMount | None = None,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(races.enter, race, mount, character)

    @app_commands.command(description="Leave a race, and have the fee back")
    @described()
    async def withdraw(
        self,
        interaction: Interaction,
        race: options.Race | None = None,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(races.withdraw, race, character)

    @app_commands.command(description="GM: run a race")
    @described(
        dice="By rider, in order of entry: riding, race and Social Point dice, like 1 3; 5 5 4"
    )
    async def run(
        self, interaction: Interaction, race: options.Race | None = None, dice: str | None = None
    ) -> None:
        await Responder(interaction).play(races.run, race, dice)

    @app_commands.command(description="GM: call a race off, and refund its fees")
    @described()
    async def cancel(self, interaction: Interaction, race: options.Race | None = None) -> None:
        await Responder(interaction).play(races.cancel, race)
