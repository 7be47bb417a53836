"""A campaign's schedule, its reminders, and the turn of its month."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.cards import card_option
from cogs.kit.common import pinging
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import bold, embed, escape, moment
from cogs.kit.values import ACTIVE_CHARACTER, ASK_IF_AMISS
from cogs.kit.verbs import Verb
from db.campaigns import Campaign
from game.core.reports import MENU
from game.month.ending import Advanced
from game.month.schedule import Reminder, Summons, Timetable
from rules.names import some_of
from rules.numbers import counted, crowns_text


@present.register
def _timetable(timetable: Timetable) -> Reply:
    campaign = timetable.campaign
    lines = [deadline_text(campaign)]
    if not campaign.schedule:
        where = f"<#{campaign.posts_in}>" if campaign.posts_in else "the channel where that is done"
        lines.append(f"The Gazette goes to {where}.")
    if campaign.schedule and campaign.pace == "orders":
        lines.append("One reminder goes beforehand to players who have weeks left to book.")
    made = embed(f"The deadline for {campaign.month_name}", description="\n".join(lines))
    return Reply([made], private=not timetable.changed, rouses_clock=campaign.id)


@present.register
def _advanced(advanced: Advanced) -> Reply:
    stamp = advanced.stamp
    allowance = crowns_text(stamp.rulebook.characters.allowance)
    made = embed(
        f"{stamp.campaign.calendar.title(stamp.action.month + 1)} begins",
        description=f"Weeks are restored, and the allowance of {allowance} is paid. "
        "The Gazette has gone to "
        "press: `/gazette` shows it at any time.",
        footer=f"Action {stamp.action.number}",
    )
    return Reply([made], rouses_clock=stamp.campaign.id)


def reminders(reminder: Reminder | Summons) -> list[Reply]:
    """The messages that call players to book their weeks, or GMs to end the month."""
    campaign = reminder.campaign
    month = f"{campaign.calendar.title(campaign.month)} of {bold(campaign.name)}"
    if isinstance(reminder, Summons):
        return [_summons(reminder, month)]
    when = moment(campaign.due_at) if campaign.due_at else "when a GM says so"
    opening = f"⏳ {month} ends {when}."
    calls = pinging(f"{opening} No orders have come from", reminder.players)
    unbooked = "Weeks are still unbooked for"
    if not calls:
        unbooked = f"{opening} {unbooked}"
    calls += pinging(unbooked, reminder.unfinished)
    button = Button("Orders", Verb.PLAN, campaign.id, (ACTIVE_CHARACTER,), ButtonStyle.primary)
    replies = [replace(each, buttons=[button]) for each in calls]
    if reminder.invitations:
        replies.append(_open_invitations(reminder, "💌" if calls else opening))
    return replies


def _open_invitations(reminder: Reminder, opening: str) -> Reply:
    titles = some_of([escape(each.title) for each in reminder.invitations])
    menu = Button(
        "See an invitation…",
        Verb.PLAY,
        reminder.campaign.id,
        (ACTIVE_CHARACTER,),
        options=[card_option(each) for each in reminder.invitations[:MENU]],
    )
    return Reply(text=f"{opening} Still open to an answer: {titles}.", buttons=[menu])


def _summons(summons: Summons, month: str) -> Reply:
    campaign = summons.campaign
    is_everybody = campaign.gm_role_id == campaign.guild_id
    role = None if is_everybody else campaign.gm_role_id
    gms = f"<@&{role}>" if role else "GMs"
    sentences = [f"🔔 {gms}: the orders for {month} are closed."]
    buttons = []
    if summons.unruled:
        sentences.append(f"Awaiting a ruling: {counted(summons.unruled, 'order')}.")
        buttons.append(Button("Rulings (GM)", Verb.DOCKET, campaign.id, ()))
    buttons.append(Button("Leading article (GM)", Verb.ARTICLE, campaign.id, ()))
    sentences.append("The month ends when one of you presses.")
    values = (campaign.month, ASK_IF_AMISS)
    buttons.append(
        Button("End the month (GM)", Verb.ADVANCE, campaign.id, values, ButtonStyle.primary)
    )
    return Reply(text=" ".join(sentences), pings_role=role, buttons=buttons)


def deadline_text(campaign: Campaign) -> str:
    if paused := campaign.paused:
        closed = "The orders are closed. " if campaign.orders_closed else ""
        return (
            f"When a GM uses `/gm advance`. {closed}The schedule is paused: every "
            f"{counted(paused.every_days, 'day')} at {paused.first:%H:%M} "
            f"{escape(paused.timezone)} time. To resume it, use `/campaign schedule off:False`."
        )
    schedule = campaign.schedule
    if schedule is None or campaign.due_at is None:
        return "When a GM uses `/gm advance`."
    sentences = []
    if campaign.orders_closed:
        sentences.append("The orders are closed, and the month waits for a GM. They were due")
    sentences += [
        f"{moment(campaign.due_at)}, and then every {counted(schedule.every_days, 'day')} "
        f"at {schedule.first:%H:%M} {escape(schedule.timezone)} time.",
        f"Reminders and Gazettes go to <#{campaign.posts_in}>.",
    ]
    if schedule.review:
        sentences.append("The deadline closes the orders, and a GM then ends the month.")
    return " ".join(sentences)
