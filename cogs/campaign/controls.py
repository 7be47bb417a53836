"""The controls of a new campaign's set-up. Each id holds the choices that came before it."""

from dataclasses import replace

from cogs.campaign.setting_up import welcome
from cogs.delivery.elsewhere import announce
from cogs.delivery.installation import lacks_bot
from cogs.delivery.problems import problems_of
from cogs.kit.reply import Reply, present
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from cogs.runtime.host import Interaction
from game.campaign import setting_up
from game.campaign.setting_up import Choices, Dates, PaceChoice, RulesChoice
from game.core.engine import Game
from game.core.request import Request
from game.panel import panel
from rules.errors import Refusal


@on(Verb.SET_UP)
async def _set_up(
    respond: Respond,
    pace: PaceChoice | None = None,
    rules: RulesChoice | None = None,
    gm_role: int | None = None,
    channel: int | None = None,
) -> None:
    choices = Choices(pace, rules, gm_role=gm_role, channel=channel)
    await respond.privately.look(setting_up.step, choices)


@on(Verb.LAUNCH)
async def _launch(
    respond: Respond,
    pace: PaceChoice,
    rules: RulesChoice,
    gm_role: int | None = None,
    channel: int | None = None,
    **typed: str,
) -> None:
    """Open the form of dates, or save the whole set-up when that comes back.

    One evening has no dates, so it is saved at once.
    """
    choices = Choices(pace, rules, gm_role=gm_role, channel=channel)
    if typed or pace == "free":
        await respond.privately.run(_begin, respond.interaction, choices, Dates(**typed))
    else:
        await respond.look(setting_up.ask_for_dates, choices)


async def _begin(
    game: Game, request: Request, interaction: Interaction, choices: Choices, dates: Dates
) -> Reply:
    _require_in_server(interaction, choices)
    overview = await setting_up.begin(game, request, choices, dates)
    campaign = overview.campaign
    if choices.pace == "free":
        report = present(await game.look(request, panel.table))
    else:
        report = present(replace(overview, problems=await problems_of(campaign, interaction)))
    told = await announce(interaction, campaign.posts_in, [welcome(campaign)], "The welcome")
    return replace(report, text=told.text, asides=told.asides)


def _require_in_server(interaction: Interaction, choices: Choices) -> None:
    """A role or a channel comes back in an id, and may have been deleted since it was chosen."""
    guild = None if lacks_bot(interaction) else interaction.guild
    advice = "Tap “Back” in the set-up, and choose again."
    if choices.gm_role and guild and guild.get_role(choices.gm_role) is None:
        raise Refusal("This server no longer has that role.", advice)
    is_elsewhere = choices.channel and choices.channel != interaction.channel_id
    if is_elsewhere and not (guild and guild.get_channel(choices.channel or 0)):
        raise Refusal("I cannot see that channel in this server.", advice)
