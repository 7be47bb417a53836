"""/roll, /rules and /help, which also work in a direct message."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.embeds.kit.reply import Reply
from cogs.embeds.reports import guide, rulebook
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.admin import house_rules
from game.core.engine import Game
from game.core.request import Request
from game.play import roll


class GeneralCommands(commands.Cog):
    @app_commands.command(description="Roll any dice")
    @options.anywhere
    @described(dice="Like 2d6+1, d20, 4d6kh3 or (1d6+2)*10")
    async def roll(
        self, interaction: Interaction, dice: str, reason: str | None = None, secret: bool = False
    ) -> None:
        await Responder(interaction).run(roll.throw, dice, reason, secret)

    @app_commands.command(description="Read the rules in force here")
    @options.anywhere
    @described(topic="Checks, training, mounts, service, battle, races…")
    async def rules(
        self, interaction: Interaction, topic: options.RulesTopic | None = None
    ) -> None:
        await Responder(interaction).run(_rules, topic)

    @app_commands.command(name="help", description="How to start, and what else there is")
    @options.anywhere
    @described(topic="Playing, money, orders, privacy…")
    async def guide(self, interaction: Interaction, topic: options.HelpTopic | None = None) -> None:
        await Responder(interaction).run(_help, topic, interaction.client.privacy_url)


async def _rules(game: Game, request: Request, topic: str | None) -> Reply:
    in_force = await house_rules.in_force(game, request)
    return rulebook.page(in_force, topic)


async def _help(game: Game, request: Request, topic: str | None, privacy_url: str | None) -> Reply:
    is_gm = await options.is_gm(game, request)
    return guide.page(topic, is_gm, request.is_admin, privacy_url)
