"""Ending the month, and calling for the orders that are missing."""

from cogs.delivery.elsewhere import announce
from cogs.kit.reply import Reply
from cogs.kit.verbs import Verb
from cogs.month.schedule import reminders
from cogs.runtime.buttons import Respond, on
from game.core.engine import Game
from game.core.request import Request
from game.month import ending, readiness, schedule
from rules.numbers import counted


@on(Verb.ADVANCE)
async def advance(respond: Respond, month: int, only_if_amiss: bool) -> None:
    await respond.play(ending.ask_to_advance, month, only_if_amiss=only_if_amiss)


@on(Verb.READY)
async def _ready(respond: Respond, month: int) -> None:
    await respond.play(readiness.declare, month)


@on(Verb.CHASE)
async def _chase(respond: Respond, month: int) -> None:
    """Ping the players whose orders are missing."""
    interaction = respond.interaction

    async def work(game: Game, request: Request) -> Reply:
        reminder = await game.look(request, schedule.missing_orders, month)
        campaign = reminder.campaign
        interaction.client.gate.admit_ping(campaign.id, month, request.now.timestamp())
        what = f"A reminder to {counted(len(reminder.players), 'player')}"
        return await announce(interaction, campaign.posts_in, reminders(reminder), what)

    await respond.run(work)
