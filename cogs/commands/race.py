"""/race."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import bets, running
from game.play import race as races


class RaceCommands(commands.GroupCog, name="race", description="Royal Ascot, or any other race"):
    @app_commands.command(name="open", description="GM: post a race's card, for players to enter")
    @described(
        name="The race's name",
        fee="Crowns to enter, which go to the winner",
        prize="Crowns added for the winner",
        rivals="How many rivals run",
        rival_names="Their names, parted by semicolons",
        fame="Social Points for the winner",
        at_month_end="Run it by itself, after week 4",
    )
    async def open_race(
        self,
        interaction: Interaction,
        name: str,
        fee: int = 0,
        prize: int = 0,
        rivals: int = 0,
        rival_names: str | None = None,
        fame: int = 0,
        at_month_end: bool = False,
    ) -> None:
        await Responder(interaction).play(
            races.open_race,
            name,
            fee=fee,
            prize=prize,
            rivals=rivals,
            rival_names=rival_names,
            fame=fame,
            at_month_end=at_month_end,
        )

    @app_commands.command(description="Stake Crowns on a runner")
    @described(runner="A character or a rival", crowns="Your stake")
    async def bet(
        self,
        interaction: Interaction,
        runner: options.Runner,
        crowns: int,
        race: options.Race | None = None,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(bets.bet_by_name, race, runner, crowns, character)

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
        await Responder(interaction).play(running.run, race, dice)

    @app_commands.command(description="GM: call a race off, and refund its fees and stakes")
    @described()
    async def cancel(self, interaction: Interaction, race: options.Race | None = None) -> None:
        await Responder(interaction).play(races.cancel, race)
