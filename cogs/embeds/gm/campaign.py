"""A campaign's settings, its schedule, and the turn of its month."""

from dataclasses import dataclass, replace

from discord import ButtonStyle

from cogs.embeds.kit.common import pinging
from cogs.embeds.kit.reply import Button, Reply, present
from cogs.embeds.kit.text import AMBER, FIELD, INK, Field, bold, embed, escape, moment, some_lines
from cogs.embeds.kit.values import ACTIVE_CHARACTER, ASK_IF_AMISS
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.cards import card_option
from db.campaigns import Campaign
from game.admin.calendar import Advanced
from game.admin.campaign import Bound, Overview
from game.admin.schedule import Reminder, Summons, Timetable
from game.core.outcomes import MENU, Outcome
from rules.book.rulebook import rulebook_with
from rules.names import either, some_of
from rules.numbers import counted, crowns_text

_PACES = {
    "monthly": "four weeks a month, rolled at once",
    "free": "weeks are not counted",
    "orders": "booked, and carried out at the month's end",
}


@dataclass(frozen=True)
class Inspected(Outcome):
    """An overview, with what only Discord can tell about it."""

    overview: Overview
    problems: list[str]


@present.register
def _overview(overview: Overview) -> Reply:
    return present(Inspected(overview, problems=[]))


@present.register
def _inspected(inspected: Inspected) -> Reply:
    overview = inspected.overview
    campaign = overview.campaign
    role = f"<@&{campaign.gm_role_id}>, and admins" if campaign.gm_role_id else "Admins only"
    gazette = f"<#{campaign.posts_in}>" if campaign.posts_in else "Where the month is ended"
    others = [f"{bold(each.name)} · {_place(each)}" for each in overview.others]
    problems = inspected.problems + [
        f"The Gazette of {campaign.calendar.name(each.month)} is not posted: {each.problem} "
        "It is kept, and tried again every hour and after `/campaign setup`. "
        "`/gazette` shows it now."
        for each in overview.unposted
        if each.problem
    ]
    if campaign.gm_role_id == campaign.guild_id:
        role = "Everybody"
        problems.append(
            "The GM role is the one that everybody has, so every member can read secrets and "
            "change any sheet. Name another, or use `/campaign setup` with `clear`."
        )
    saved = "Saved. " if overview.is_saved else ""
    made = embed(
        campaign.name,
        f"{saved}In force here, as {_place(campaign)}.\n"
        f"{campaign.calendar.title(campaign.month)} · "
        f"{counted(overview.living, 'living character')} · "
        f"{counted(overview.last_action, 'action')}",
        [
            Field("⚠️ Needs attention", some_lines(problems, FIELD)),
            Field("GMs", role, inline=True),
            Field("Gazette", gazette, inline=True),
            Field("Rules", _rules_text(overview), inline=True),
            Field("Pace", f"{campaign.pace}: {_PACES[campaign.pace]}"),
            Field("The month ends", _deadline(campaign)),
            Field("Other campaigns", some_lines(others, FIELD)),
        ],
        colour=AMBER if problems else INK,
    )
    return Reply([made], private=True, rouses_clock=campaign.id if overview.is_saved else None)


@present.register
def _bound(bound: Bound) -> Reply:
    advice = "Use `/play` there to set it up, or `/campaign setup`."
    if bound.hidden:
        advice += (
            f"\n\n⚠️ The characters of {bold(bound.hidden)} can no longer be played there. They "
            "are safe, and play on in its other channels. `/campaign delete` there brings them "
            "back."
        )
    title = f"{bound.name} {'is founded' if bound.is_new else 'has a new home'}"
    return Reply([embed(title, f"It is played in <#{bound.place}>. {advice}")], private=True)


@present.register
def _timetable(timetable: Timetable) -> Reply:
    campaign = timetable.campaign
    lines = [_deadline(campaign)]
    if not campaign.schedule:
        where = f"<#{campaign.posts_in}>" if campaign.posts_in else "the channel where that is done"
        lines.append(f"The Gazette goes to {where}.")
    if campaign.schedule and campaign.pace == "orders":
        lines.append("One reminder goes beforehand to players who have weeks left to book.")
    made = embed(f"The deadline for {campaign.month_name}", "\n".join(lines))
    return Reply([made], private=not timetable.changed, rouses_clock=campaign.id)


@present.register
def _advanced(advanced: Advanced) -> Reply:
    stamp = advanced.stamp
    allowance = crowns_text(stamp.rulebook.characters.allowance)
    made = embed(
        f"{stamp.campaign.calendar.title(stamp.action.month + 1)} begins",
        f"Weeks are restored, and the allowance of {allowance} is paid. The Gazette has gone to "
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


def _place(campaign: Campaign) -> str:
    return (
        f"the campaign of <#{campaign.place_id}>" if campaign.place_id else "the server's default"
    )


def _deadline(campaign: Campaign) -> str:
    if paused := campaign.paused:
        return (
            "When a GM uses `/gm advance`. The schedule is paused: every "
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


def _rules_text(overview: Overview) -> str:
    """A chapter has hundreds of keys, so it is told by what it adds."""
    if not overview.house_rules:
        return "Standard"
    rulebook = rulebook_with(overview.campaign.house_rules)
    counts = {
        "pursuit": len(rulebook.pursuits),
        "position": len(rulebook.positions),
        "fixture": len(rulebook.fixtures),
    }
    added = [counted(count, noun) for noun, count in counts.items() if count]
    if rulebook.society.levels:
        added.insert(0, "Social Levels")
    if not added:
        return counted(overview.house_rules, "house rule")
    return f"House rules, with {either(added, 'and')}"
