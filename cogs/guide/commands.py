"""/rules and /help."""

from cogs.guide import guide, rulebook, topics
from cogs.kit.reply import Reply
from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.campaign import house_rules
from game.core.engine import Game
from game.core.request import Request


@command(name="rules", description="Read the rules in force here")
@options.anywhere
@described(topic="Checks, training, mounts, service, battle, races…")
async def rules_command(interaction: Interaction, topic: topics.RulesTopic | None = None) -> None:
    await Responder(interaction).run(_rules, topic)


@command(name="help", description="How to start, and what else there is")
@options.anywhere
@described(topic="Playing, money, orders, privacy…")
async def help_command(interaction: Interaction, topic: topics.HelpTopic | None = None) -> None:
    await Responder(interaction).run(_help, topic, interaction.client.privacy_url)


async def _rules(game: Game, request: Request, topic: str | None) -> Reply:
    in_force = await house_rules.in_force(game, request)
    return rulebook.page(in_force, topic)


async def _help(game: Game, request: Request, topic: str | None, privacy_url: str | None) -> Reply:
    is_gm = await topics.is_gm(game, request)
    return guide.page(topic, is_gm=is_gm, is_admin=request.is_admin, privacy_url=privacy_url)
