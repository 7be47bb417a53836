"""A campaign's settings, its schedule, and the turn of its month."""

from dataclasses import dataclass

from cogs.embeds.reply import Reply, present
from cogs.embeds.text import (
    AMBER,
    FIELD,
    INK,
    Field,
    bold,
    embed,
    escape,
    mention,
    moment,
    some_lines,
)
from db.campaigns import Campaign
from game.admin.calendar import Advanced
from game.admin.campaign import Bound, Overview
from game.admin.schedule import Reminder, Timetable
from game.core.outcomes import Outcome
from rules.numbers import counted, crowns_text

PINGS_IN_MESSAGE = 70  # Discord allows 100, but 2,000 characters hold fewer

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
    return present(Inspected(overview, []))


@present.register
def _inspected(inspected: Inspected) -> Reply:
    overview, campaign = inspected.overview, inspected.overview.campaign
    role = f"<@&{campaign.gm_role_id}>, and admins" if campaign.gm_role_id else "Admins only"
    gazette = f"<#{campaign.posts_in}>" if campaign.posts_in else "Where the month is ended"
    rules = counted(overview.house_rules, "house rule") if overview.house_rules else "Standard"
    others = [f"{bold(each.name)} · {_place(each)}" for each in overview.others]
    problems = inspected.problems + [
        f"The Gazette of month {each.month} is not posted: {each.problem} It is kept, and tried "
        "again every hour and after `/campaign setup`. `/gazette` shows it now."
        for each in overview.unposted
        if each.problem
    ]
    if campaign.gm_role_id == campaign.guild_id:
        role = "Everybody"
        problems.append(
            "The GM role is the one that everybody has, so every member can read secrets and "
            "change any sheet. Name another, or use `/campaign setup` with `clear`."
        )
    made = embed(
        campaign.name,
        f"{'Saved. ' * overview.is_saved}In force here, as {_place(campaign)}.\n"
        f"Month {campaign.month} · {counted(overview.living, 'living character')} · "
        f"{counted(overview.last_action, 'action')}",
        [
            Field("⚠️ Needs attention", some_lines(problems, FIELD)),
            Field("GMs", role, inline=True),
            Field("Gazette", gazette, inline=True),
            Field("Rules", rules, inline=True),
            Field("Pace", f"{campaign.pace}: {_PACES[campaign.pace]}"),
            Field("The month ends", _deadline(campaign)),
            Field("Other campaigns", some_lines(others, FIELD)),
        ],
        colour=AMBER if problems else INK,
    )
    return Reply([made], private=True, rouses_clock=campaign.id if overview.is_saved else None)


@present.register
def _bound(bound: Bound) -> Reply:
    advice = "Use `/campaign setup` there to name its GM role and pace."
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
        lines.append("One reminder goes beforehand to players who have sent no orders.")
    made = embed(f"The deadline for month {campaign.month}", "\n".join(lines))
    return Reply([made], private=not timetable.changed, rouses_clock=campaign.id)


@present.register
def _advanced(advanced: Advanced) -> Reply:
    stamp = advanced.stamp
    allowance = crowns_text(stamp.rulebook.characters.allowance)
    made = embed(
        f"Month {stamp.action.month + 1} begins",
        f"Weeks are restored, and the allowance of {allowance} is paid. The Gazette has gone to "
        "press: `/gazette` shows it at any time.",
        footer=f"Action {stamp.action.number}",
    )
    return Reply([made], rouses_clock=stamp.campaign.id)


def reminders(reminder: Reminder) -> list[Reply]:
    campaign, players = reminder.campaign, reminder.players
    text = (
        f"⏳ Month {campaign.month} of {bold(campaign.name)} ends {moment(campaign.due_at or 0)}. "
        "No orders have come from"
    )
    return [
        Reply(text=f"{text} {' '.join(map(mention, pings))}", pings=pings)
        for start in range(0, len(players), PINGS_IN_MESSAGE)
        if (pings := players[start : start + PINGS_IN_MESSAGE])
    ]


def _place(campaign: Campaign) -> str:
    return (
        f"the campaign of <#{campaign.place_id}>" if campaign.place_id else "the server's default"
    )


def _deadline(campaign: Campaign) -> str:
    schedule = campaign.schedule
    if schedule is None or campaign.due_at is None:
        return "When a GM uses `/gm advance`."
    return (
        f"{moment(campaign.due_at)}, and then every {counted(schedule.every_days, 'day')} at "
        f"{schedule.first:%H:%M} {escape(schedule.timezone)} time. Reminders and Gazettes go to "
        f"<#{campaign.posts_in}>."
    )
