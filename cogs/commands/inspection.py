"""What Discord can tell about a campaign's settings: lost roles, channels and permissions."""

import discord

from cogs.delivery.errors import UNDELIVERED
from cogs.delivery.installation import NEEDED, lacks_bot, without_bot
from cogs.embeds.gm.campaign import Inspected
from cogs.runtime.host import Interaction
from db.campaigns import Campaign
from game.admin import campaign as campaigns
from game.admin.campaign import Overview
from game.core.engine import Game
from game.core.intents import SetUp
from game.core.outcomes import Question
from game.core.request import Request
from rules.names import either


async def show(game: Game, request: Request, interaction: Interaction) -> Inspected:
    overview = await game.look(request, campaigns.show)
    return await _inspect(overview, interaction)


async def set_up(
    game: Game, request: Request, interaction: Interaction, settings: SetUp
) -> Inspected | Question:
    outcome = await game.play(request, campaigns.set_up, settings)
    return await _inspect(outcome, interaction) if isinstance(outcome, Overview) else outcome


async def _inspect(overview: Overview, interaction: Interaction) -> Inspected:
    if lacks_bot(interaction):
        return Inspected(overview, [without_bot(interaction.client).text])
    guild = interaction.guild
    campaign = overview.campaign
    in_thread = isinstance(interaction.channel, discord.Thread)
    problems = _lacking(interaction.app_permissions, "this channel", in_thread)
    if guild and not guild.unavailable:
        if campaign.gm_role_id and guild.get_role(campaign.gm_role_id) is None:
            problems.append(
                "The GM role was deleted. An admin can name another: `/campaign setup`."
            )
        problems += await _gazette_problems(guild, campaign, interaction.channel_id)
        if any(each.place_id and not guild.get_channel(each.place_id) for each in overview.others):
            problems.append(
                "Another campaign's channel was deleted. Use `/campaign create` with that "
                "campaign's name to give it a new one."
            )
    return Inspected(overview, problems)


async def _gazette_problems(
    guild: discord.Guild, campaign: Campaign, here: int | None
) -> list[str]:
    number = campaign.posts_in
    if number is None or number == here:
        return []
    try:  # an archived thread is in no cache, and a post reopens it
        channel = guild.get_channel_or_thread(number) or await guild.fetch_channel(number)
    except (discord.NotFound, discord.Forbidden) as error:
        fault = "gone" if error.status == 404 else "hidden from the bot"
        return [f"The Gazette's channel is {fault}. An admin can name another: `/campaign setup`."]
    except UNDELIVERED:
        return ["Discord did not say whether the Gazette's channel works. Ask again shortly."]
    in_thread = isinstance(channel, discord.Thread)
    return _lacking(channel.permissions_for(guild.me), channel.mention, in_thread)


def _lacking(held: discord.Permissions, where: str, in_thread: bool) -> list[str]:
    """Name the permissions that the bot lacks in a channel, as one problem or none."""
    unused = "send_messages" if in_thread else "send_messages_in_threads"
    names = [
        name.replace("read_messages", "view_channel").replace("_", " ").title()
        for name, is_needed in NEEDED
        if is_needed and name != unused and not getattr(held, name)
    ]
    if not names:
        return []
    return [f"In {where} the bot lacks {either(names, 'and')}, which Gazettes and cards need."]
