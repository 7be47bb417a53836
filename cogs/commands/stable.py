"""/stable."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import stable
from rules.frame import Quality


class StableCommands(commands.GroupCog, name="stable", description="Your mounts"):
    @app_commands.command(description="Buy a mount")
    @described(
        name="What you will call it",
        quality="A better mount costs more and betters your Results: see /rules mounts",
        species="A horse, unless you say donkey, camel…",
    )
    async def buy(
        self,
        interaction: Interaction,
        name: str,
        quality: Quality,
        species: str | None = None,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(stable.buy, name, quality, species, character)

    @app_commands.command(name="list", description="Show anybody's mounts and loans")
    @described()
    async def list_all(
        self, interaction: Interaction, character: options.AnyCharacter | None = None
    ) -> None:
        await Responder(interaction).look(stable.show, character)

    @app_commands.command(description="Choose the mount that you usually ride")
    @described()
    async def choose(
        self,
        interaction: Interaction,
        mount: options.RideableMount,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(stable.choose, mount, character)

    @app_commands.command(description="Sell a mount, for a part of its price")
    @described()
    async def sell(
        self,
        interaction: Interaction,
        mount: options.OwnedMount,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(stable.sell, mount, character)

    @app_commands.command(description="Let another character ride your mount")
    @described(to="The borrower")
    async def lend(
        self,
        interaction: Interaction,
        mount: options.OwnedMount,
        to: options.LivingCharacter,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(stable.lend, mount, to, character)

    @app_commands.command(description="End a loan, as its owner or its borrower")
    @described()
    async def recall(
        self,
        interaction: Interaction,
        mount: options.StabledMount,
        character: options.OwnCharacter | None = None,
    ) -> None:
        await Responder(interaction).play(stable.recall, mount, character)
