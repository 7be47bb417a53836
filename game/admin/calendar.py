"""Ending a month."""

from dataclasses import dataclass

from db import gazettes, states
from db.actions import Change
from game.admin.schedule import use_deadline
from game.core.intents import Advance
from game.core.outcomes import Question, Recorded
from game.core.turn import Turn
from game.play import orders
from rules.calendar import turn_month
from rules.errors import Refusal
from rules.names import some_of
from rules.numbers import counted, crowns_text


@dataclass(frozen=True)
class Advanced(Recorded):
    pass


async def ask_to_advance(turn: Turn) -> Question:
    turn.require_gm()
    month, living = turn.campaign.month, await states.living(turn.reader, turn.campaign.id)
    lines = []
    if busy := [each for each in living if each.orders]:
        waiting = counted(sum(len(each.orders) for each in busy), "order")
        lines.append(f"{waiting} will be carried out, for {some_of([e.name for e in busy])}.")
    if turn.pace == "orders" and (idle := orders.idle(living)):
        lines.append(f"No orders have come from {some_of([each.name for each in idle])}.")
    if races := await states.open_races(turn.reader, turn.campaign.id):
        lines.append(f"Still open, and staying so: {some_of([race.name for race in races])}.")
    allowance = crowns_text(turn.rulebook.characters.allowance)
    lines.append(
        f"Month {month + 1} then opens: weeks are restored, the allowance of {allowance} goes to "
        f"{counted(len(living), 'living character')}, and the Gazette is posted."
    )
    return turn.ask(Advance(month), f"End month {month}?", "End the month", *lines)


async def advance(turn: Turn, month: int) -> Advanced:
    turn.require_gm()
    campaign = turn.campaign
    if campaign.month != month:
        raise Refusal(
            f"It is no longer month {month}, but month {campaign.month}, so nothing was done.",
            "To end this one too, use /gm advance.",
        )
    living = await states.living(turn.reader, campaign.id)
    await orders.resolve(turn, living)
    for character in map(turn.draft.latest, living):
        turn.draft.update(character, *turn_month(turn.rulebook, character))
    events = tuple(filter(None, [use_deadline(turn)]))
    turn.draft.include(
        Change("month", 0, "The calendar", {"month": month}, {"month": month + 1}, events)
    )
    channel = campaign.schedule_channel_id if campaign.schedule else None
    gazettes.queue(
        turn.transaction, campaign.id, turn.number, month, channel or turn.request.channel
    )
    return Advanced(turn.record("advance", f"Month {month} ends"))


async def advance_if_due(turn: Turn) -> Advanced | None:
    due_at = turn.campaign.due_at
    if due_at is None or due_at > turn.request.seconds:
        return None
    return await advance(turn, turn.campaign.month)
