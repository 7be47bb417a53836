"""/gm advance and /campaign schedule."""

from typing import Any

from cogs.delivery.problems import problems_of
from cogs.kit.reply import Reply, present
from cogs.kit.text import AMBER, FIELD, some_lines
from cogs.runtime import options
from cogs.runtime.commands import campaign_group, gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.core.engine import Game
from game.core.request import Request
from game.month import ending
from game.month import schedule as schedules


@gm_group.command(name="advance", description="GM: end the month, and post its Gazette. Asks first")
async def gm_advance(interaction: Interaction) -> None:
    await Responder(interaction).play(ending.ask_to_advance)


@campaign_group.command(name="schedule", description="GM: have months end by themselves")
@described(
    every_days="How many days a month lasts",
    first="The first deadline, like friday 8pm or 5 March 20:00",
    timezone="Whose clock, like Europe/London. UTC until you name one",
    off="True pauses the schedule, and False resumes it as it was",
    review="The deadline only closes the orders, and calls the GMs to end the month",
)
async def campaign_schedule(
    interaction: Interaction,
    every_days: int | None = None,
    first: options.Deadline | None = None,
    timezone: options.Zone | None = None,
    off: bool | None = None,
    review: bool | None = None,
) -> None:
    await Responder(interaction).run(
        schedule,
        interaction,
        every_days=every_days,
        first=first,
        zone=timezone,
        off=off,
        review=review,
    )


async def schedule(
    game: Game, request: Request, /, interaction: Interaction, **options: Any
) -> Reply:
    """Show or change the schedule, and warn of whatever would keep its posts from arriving."""
    timetable = await game.play(request, schedules.change, **options)
    reply = present(timetable)
    if problems := await problems_of(timetable.campaign, interaction):
        made = reply.embeds[0]
        made.add_field(name="⚠️ Needs attention", value=some_lines(problems, FIELD), inline=False)
        made.colour = AMBER
    return reply
