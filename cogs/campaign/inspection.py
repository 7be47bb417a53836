"""A campaign's settings, shown with what Discord can tell about them."""

from dataclasses import replace

from cogs.delivery.installation import lacks_bot
from cogs.delivery.problems import problems_of
from cogs.runtime.host import Interaction
from game.campaign import campaign as campaigns
from game.campaign.campaign import Overview
from game.core.engine import Game
from game.core.intents import SetUp
from game.core.reports import Question
from game.core.request import Request


async def show(game: Game, request: Request, interaction: Interaction) -> Overview:
    overview = await game.look(request, campaigns.show)
    return await _inspect(overview, interaction)


async def set_up(
    game: Game, request: Request, interaction: Interaction, settings: SetUp
) -> Overview | Question:
    outcome = await game.play(request, campaigns.set_up, settings)
    return await _inspect(outcome, interaction) if isinstance(outcome, Overview) else outcome


async def _inspect(overview: Overview, interaction: Interaction) -> Overview:
    problems = await problems_of(overview.campaign, interaction)
    guild = interaction.guild
    if guild and not guild.unavailable and not lacks_bot(interaction):
        places = [each.place_id for each in overview.others if each.place_id]
        if not all(guild.get_channel(each) for each in places):
            problems.append(
                "Another campaign's channel was deleted. Use `/campaign create` with that "
                "campaign's name to give it a new one."
            )
    return replace(overview, problems=problems)
