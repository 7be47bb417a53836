"""The topics that /rules and /help suggest."""

from typing import Annotated

from cogs.guide import guide, rulebook
from cogs.runtime.host import Interaction
from cogs.runtime.options import Suggested
from cogs.runtime.requests import request_of
from game.campaign import house_rules
from game.core.engine import Game, SharedChannel
from game.core.request import Request
from game.core.scene import Scene
from game.panel import suggestions
from game.panel.suggestions import Suggestions


async def _rules_topics(interaction: Interaction, typed: str) -> Suggestions:
    in_force = await house_rules.in_force(interaction.client.game, request_of(interaction))
    return suggestions.plain(typed, rulebook.topics(in_force))


async def _help_topics(interaction: Interaction, typed: str) -> Suggestions:
    request = request_of(interaction)
    asker_is_gm = await is_gm(interaction.client.game, request)
    topics = guide.topics_for(is_gm=asker_is_gm, is_admin=request.is_admin)
    if covering := [each for each in guide.topics_covering(typed) if each in topics]:
        return [(each, each) for each in covering]
    return suggestions.plain(typed, topics)


async def is_gm(game: Game, request: Request) -> bool:
    def read(scene: Scene) -> bool:
        return scene.is_gm

    if not request.guild:  # a direct message has no campaign
        return False
    try:
        return await game.look(request, read)
    except SharedChannel:  # no campaign's GM role applies
        return request.is_admin


RulesTopic = Annotated[str, Suggested(_rules_topics)]
HelpTopic = Annotated[str, Suggested(_help_topics)]
