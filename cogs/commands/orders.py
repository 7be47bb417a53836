"""/orders."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import orders


class OrderCommands(commands.GroupCog, name="orders", description="Your plan, in play by post"):
    @app_commands.command(description="Book anything else in your own words, for a GM to rule on")
    @described(text="What your character does. It is never printed", weeks="1 to 4")
    async def add(
        self,
        interaction: Interaction,
        text: str,
        weeks: int = 1,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(orders.write, text, weeks, character)

    @app_commands.command(description="Show what you have booked for this month")
    @described()
    async def show(
        self, interaction: Interaction, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).look(orders.show, character)

    @app_commands.command(description="Clear this month's orders, to start over")
    @described()
    async def clear(
        self, interaction: Interaction, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).play(orders.clear, character)

    @app_commands.command(description="Make your orders stand from month to month")
    @described(on="True repeats them, and False stops that")
    async def repeat(
        self, interaction: Interaction, on: bool, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).play(orders.repeat, on, character)
