"""A campaign's settings, its schedule, and the turn of its month."""

from cogs.kit.reply import Reply, present
from cogs.kit.text import AMBER, FIELD, INK, Field, bold, embed, some_lines
from cogs.month.schedule import deadline_text
from db.campaigns import Campaign
from game.campaign.campaign import Bound, Overview
from rules.book.rulebook import rulebook_with
from rules.names import either
from rules.numbers import counted

_PACES = {
    "monthly": "four weeks a month, rolled at once",
    "free": "weeks are not counted",
    "orders": "booked, and carried out at the month's end",
}


@present.register
def _overview(overview: Overview) -> Reply:
    campaign = overview.campaign
    role = f"<@&{campaign.gm_role_id}>, and admins" if campaign.gm_role_id else "Admins only"
    gazette = f"<#{campaign.posts_in}>" if campaign.posts_in else "Where the month is ended"
    if overview.host:
        gazette += (
            f". Commands typed there still go to {bold(overview.host.name)}, but the buttons "
            "under this campaign's posts work."
        )
    others = [f"{bold(each.name)} · {_place(each)}" for each in overview.others]
    problems = overview.problems + [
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
        description=f"{saved}In force here, as {_place(campaign)}.\n"
        f"{campaign.calendar.title(campaign.month)} · "
        f"{counted(overview.living, 'living character')} · "
        f"{counted(overview.last_action, 'action')}",
        fields=[
            Field("⚠️ Needs attention", some_lines(problems, FIELD)),
            Field("GMs", role, inline=True),
            Field("Gazette", gazette, inline=True),
            Field("Rules", _rules_text(overview), inline=True),
            Field("Pace", f"{campaign.pace}: {_PACES[campaign.pace]}"),
            Field("The month ends", deadline_text(campaign)),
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
    return Reply(
        [embed(title, description=f"It is played in <#{bound.place}>. {advice}")], private=True
    )


def _place(campaign: Campaign) -> str:
    return (
        f"the campaign of <#{campaign.place_id}>" if campaign.place_id else "the server's default"
    )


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
