"""The steps of a new campaign's set-up, its form, and the welcome that ends it."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.characters.standings import aim_text
from cogs.kit.common import back_to_panel, play_button
from cogs.kit.reply import Button, Form, Input, Reply, present
from cogs.kit.text import embed, moment
from cogs.kit.verbs import Verb
from db.campaigns import Campaign
from game.campaign.setting_up import TOWN_START, UNCHANGED, DatesWanted, Step
from game.month.dates import MAX_DATE
from rules.numbers import counted

_PACES = {"free": "One evening", "monthly": "Live", "orders": "By post"}
_RULES = {"town": "Town", "standard": "The rulebook alone"}
_DAYS_BY_POST = "7"


@present.register
def _step(step: Step) -> Reply:
    choices = step.choices
    if choices.pace is None:
        return _pace(step)
    if choices.rules is None:
        return _rules(step)
    if step.is_admin and choices.gm_role is None:
        return _gm_role(step)
    if step.is_admin and choices.channel is None:
        return _channel(step)
    return _summary(step)


def _pace(step: Step) -> Reply:
    lines = [
        "**One evening**: nobody counts weeks, and the GM calls the checks, battles and races. It "
        "begins at once, in this channel.",
        "**Live**: players spend their four weeks a month whenever they like, and see each roll "
        "at once.",
        "**By post**: players send sealed orders, and all are carried out when the month ends.",
    ]
    at_once = ("free", "standard")
    buttons = [Button(_PACES["free"], Verb.LAUNCH, step.campaign.id, at_once, ButtonStyle.success)]
    buttons += [_choice(step, _PACES[pace], pace) for pace in ("monthly", "orders")]
    return _screen(step, "How will you play?", lines, buttons)


def _rules(step: Step) -> Reply:
    lines = [
        "**Town**: a year in Society that runs by itself. It adds Social Levels, clubs, cards, "
        "dinners, duels, race meetings and a summer campaign.",
        "**The rulebook alone**: hunting, riding, lessons and mounts. Races and battles happen "
        "when a GM calls them.",
    ]
    buttons = [_choice(step, label, rules) for rules, label in _RULES.items()]
    return _screen(step, "By which rules?", lines, buttons)


def _gm_role(step: Step) -> Reply:
    present_role = step.campaign.gm_role_id
    lines = [
        "A GM can read sealed orders, change any sheet and end the month. Anybody with Manage "
        "Server is always one."
    ]
    if present_role:
        lines.append(f"The GM role is now <@&{present_role}>.")
    buttons = [
        replace(_choice(step, "Choose the GM role…"), picks="role"),
        _choice(step, "Keep that role" if present_role else "Admins only", UNCHANGED),
    ]
    return _screen(step, "Who are the GMs?", lines, buttons)


def _channel(step: Step) -> Reply:
    gazette = step.campaign.gazette_id
    lines = ["The welcome, the Gazette, reminders and race meetings are posted there."]
    buttons = [
        _choice(step, "This channel", step.here),
        replace(_choice(step, "Another channel…"), picks="channel"),
    ]
    if gazette and gazette != step.here:
        lines.append(f"The channel is now <#{gazette}>.")
        buttons.append(_choice(step, "Keep that channel", UNCHANGED))
    return _screen(step, "Where does the news go?", lines, buttons)


def _summary(step: Step) -> Reply:
    campaign = step.campaign
    choices = step.choices
    role = choices.gm_role or campaign.gm_role_id
    channel = choices.channel or campaign.gazette_id
    settings = [
        f"**Play:** {_PACES[choices.pace or 'monthly']}",
        f"**Rules:** {_RULES[choices.rules or 'standard']}",
        f"**GMs:** {f'<@&{role}>, and admins' if role else 'Admins only'}",
        f"**News:** {f'<#{channel}>' if channel else 'Here, or wherever a GM ends the month'}",
    ]
    lines = ["\n".join(settings)]
    if not step.is_admin:
        lines.append(
            "Only an admin, who has Manage Server, can name the GM role or the Gazette's channel. "
            "You can begin without one."
        )
    lines.append("**Begin** asks for the dates, and then posts a welcome for the players.")
    begin = Button("Begin…", Verb.LAUNCH, campaign.id, choices.values, ButtonStyle.success)
    return _screen(step, "Ready to begin?", lines, [begin])


def _choice(step: Step, label: str, *value: int | str) -> Button:
    """A control that adds to the choices so far. A menu brings its own value."""
    values = (*step.choices.values, *value)
    return Button(label, Verb.SET_UP, step.campaign.id, values, ButtonStyle.primary)


def _screen(step: Step, title: str, lines: Sequence[str], buttons: Sequence[Button]) -> Reply:
    campaign = step.campaign
    chosen = step.choices.values
    back = Button("Back", Verb.SET_UP, campaign.id, chosen[:-1])
    note = f"Setting up {campaign.name} · nothing is saved yet"
    return Reply(
        [embed(title, description="\n\n".join(lines), footer=note)],
        private=True,
        buttons=[*buttons, back if chosen else back_to_panel(campaign.id)],
    )


@present.register
def _dates(wanted: DatesWanted) -> Reply:
    campaign = wanted.campaign
    choices = wanted.choices
    month = TOWN_START if choices.rules == "town" else ""
    if campaign.start is not None:
        month = campaign.month_name
    days = _DAYS_BY_POST if choices.pace == "orders" else ""
    inputs = [
        Input("month", "The game's first month", 20, TOWN_START, value=month),
        Input("days", "Real days in each month", 20, "7", value=days),
        Input("deadline", "The first deadline", MAX_DATE, "friday 8pm"),
        Input("zone", "Time zone (UTC if left empty)", 60, "London"),
    ]
    text = (
        "With a number of days, each month ends by itself, and the first does so at the deadline "
        "or after that many days. With none, a GM ends each month."
    )
    submit = Button("The dates", Verb.LAUNCH, campaign.id, choices.values)
    optional = [replace(each, is_required=False) for each in inputs]
    return Reply(form=Form(submit, optional, text))


def welcome(campaign: Campaign) -> Reply:
    """The public message from which players make a character and play."""
    ending = "A GM ends each month, and the Gazette then tells all."
    aim = aim_text(campaign)
    if campaign.pace == "orders":
        how = "to book your four weeks. They are carried out when the month ends"
    elif campaign.pace == "free":
        aim = "Whoever has the most Social Points when play ends is the winner."
        how = "to hunt, ride or train as often as you like"
        ending = "The GM calls checks, battles and races here. Tap a card to take part."
    else:
        how = "to spend your four weeks"
    if campaign.schedule and campaign.due_at:
        ending = (
            f"The month ends {moment(campaign.due_at)}, and then every "
            f"{counted(campaign.schedule.every_days, 'day')}. The Gazette then tells all."
        )
    opening = "The season" if campaign.start is None else campaign.calendar.title(campaign.month)
    lines = [
        f"{opening} begins, and Society is watching. {aim}",
        "1. Tap **Create a character** and give a name. The dice do the rest.\n"
        f"2. Tap **Play** {how}. `/play` does the same in any channel of the campaign.",
        ending,
    ]
    buttons = [
        Button("Create a character", Verb.CREATE, campaign.id, (), ButtonStyle.primary),
        play_button(campaign.id),
        Button("Rules", Verb.RULES, campaign.id, ()),
    ]
    return Reply(
        [embed(f"🎩 Welcome to {campaign.name}", description="\n\n".join(lines))], buttons=buttons
    )
