"""The Orders screen: a month at a glance, and one menu for the week in hand."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.cards import card_option
from cogs.kit.choices import CHOICES, choice_option
from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import clip, prose
from cogs.kit.verbs import Verb
from cogs.post.orders import REPEAT_OFF, REPEAT_ON, every_month_buttons, plan_embed
from game.core.reports import page_of
from game.post.orders import MAX_TEXT
from game.post.planner import NOTHING, Invitation, Planner
from rules.characters.order import Order, WordsTerms
from rules.frame import WEEKS_IN_MONTH
from rules.numbers import counted, crowns_text
from rules.post.orders import free_weeks, weeks_of
from rules.weeks.activity import Choice

WRITE = "in words"
EDIT = "edit words"
LESSONS = "lessons"
PURSUITS = "pursuits"
ATTEND = "attend "  # opens the value of an invitation that is taken up at once
READ = "read "  # opens that of one whose card is to be read first
_WEEKS_ROW, _MENU_ROW, _WEEK_ROW, _MONTH_ROW = range(4)
_SPARE = (
    "**Spare weeks.** Choose one thing to fill each week that is unbooked or falls through, "
    "if it can be paid for. It stands from month to month."
)


@present.register
def _planner(planner: Planner) -> Reply:
    notes = [f"🚫 {prose(clip(each, 150))}" for each in dict.fromkeys(planner.barred[:3])]
    back = back_to_panel(planner.plan.campaign.id, planner.plan.foreseen.id)
    if not planner.is_open:
        buttons = [*_month_buttons(planner), back]
    elif planner.shelf == "week":
        of_month = [replace(each, row=_MONTH_ROW) for each in (*_month_buttons(planner), back)]
        buttons = [*_week_buttons(planner), *_menu(planner), *_further_buttons(planner), *of_month]
    else:
        back = _turning(planner, "Back", planner.week or 0, "week")
        buttons = [*_menu(planner), replace(back, row=_WEEK_ROW)]
    if planner.shelf == "spare":
        notes.append(_SPARE)
    elif planner.is_open and not planner.week:
        notes.append("Your month is full. Tap a week to change it.")
    made = plan_embed(planner.plan, notes=notes)
    return Reply([made], text=prose(planner.news), private=True, buttons=buttons)


def order_form(
    campaign: int, character: int, month: int, week: int, edited: Order | None = None
) -> Form:
    """A form for an order in words. One that is edited gives its words, length and first week."""
    text = ""
    length = 1
    if edited and isinstance(edited.terms, WordsTerms):
        text = edited.terms.text
        length = edited.weeks
        week = weeks_of(edited)[0]
    longest = max(length, WEEKS_IN_MONTH - week + 1)
    lengths = [Option(counted(n, "week"), n, is_chosen=n == length) for n in range(1, longest + 1)]
    inputs = [
        Input("text", "What does your character do?", MAX_TEXT, "White's, with Creed", value=text),
        Input("weeks", "For how long?", options=lengths),
    ]
    submit = Button(f"An order for week {week}", Verb.WRITE, campaign, (character, month, week))
    return Form(
        submit, inputs, "Only you and the GMs see your words. A GM rules on what comes of them."
    )


def _whose(planner: Planner) -> tuple[int, int]:
    return planner.plan.foreseen.id, planner.plan.campaign.month


def _turning(planner: Planner, label: str, week: int, shelf: str) -> Button:
    return Button(label, Verb.SHELF, planner.plan.campaign.id, (*_whose(planner), week, shelf))


def _week_buttons(planner: Planner) -> list[Button]:
    """Only one says “Week”, so that a phone shows them in one line."""
    return [
        replace(
            _turning(
                planner, f"Week {week}" if week == (planner.week or 1) else str(week), week, "week"
            ),
            style=ButtonStyle.primary if week == planner.week else ButtonStyle.secondary,
            row=_WEEKS_ROW,
        )
        for week in range(1, WEEKS_IN_MONTH + 1)
    ]


def _menu(planner: Planner) -> list[Button]:
    """The menu, with buttons to its further pages."""
    campaign = planner.plan.campaign.id
    character, month = _whose(planner)
    week = planner.week or 0
    page = page_of(planner.choices, planner.page, CHOICES)
    options = [_option(each) for each in page.items]
    menu = Button(f"Week {week}: choose…", Verb.WEEK, campaign, (character, month, week))
    if planner.shelf == "spare":
        menu = Button("Spare weeks: choose…", Verb.SPARE, campaign, (character,))
        options.append(Option("Nothing", NOTHING, "Leave spare weeks free"))
    elif planner.shelf == "lessons":
        menu = replace(menu, label=f"Week {week}: choose a course…")
    elif week:
        options.append(Option("Lessons…", LESSONS, "Raise a score for certain, with no dice"))
        if planner.plan.rulebook.pursuits:
            options.append(Option("Pursuits…", PURSUITS, "All that this club offers"))
        if week not in free_weeks(planner.plan.foreseen.orders):
            options.append(Option("Nothing", NOTHING, "Leave this week free"))
    if not options:
        return []
    pages = pager(page, Verb.SHELF, campaign, character, month, week, planner.shelf)
    menu = replace(menu, options=options, row=_MENU_ROW)
    return [menu, *(replace(each, row=_WEEK_ROW) for each in pages)]


def _option(choice: Invitation | Choice) -> Option:
    if not isinstance(choice, Invitation):
        return choice_option(choice)
    gathering = choice.gathering
    label, _, details, _ = card_option(gathering)
    details += f" · {crowns_text(choice.cost) if choice.cost else 'free'}"
    if gathering.rival or gathering.peril:
        return Option(f"{label}…", f"{READ}{gathering.id}", details)
    return Option(label, f"{ATTEND}{gathering.id}", details)


def _further_buttons(planner: Planner) -> list[Button]:
    buttons = [_turning(planner, "Spare weeks…", 0, "spare")]
    if week := planner.week:
        booked = (each for each in planner.plan.foreseen.orders if week in weeks_of(each))
        code = EDIT if any(each.is_in_words for each in booked) else WRITE
        values = (*_whose(planner), week, code)
        buttons.insert(0, Button("In words…", Verb.WEEK, planner.plan.campaign.id, values))
    return [replace(each, row=_WEEK_ROW) for each in buttons]


def _month_buttons(planner: Planner) -> list[Button]:
    campaign = planner.plan.campaign
    character = planner.plan.foreseen
    buttons = []
    if character.last_orders and planner.is_open:
        buttons.append(Button("Same as last month", Verb.AGAIN, campaign.id, _whose(planner)))
    if character.repeats_orders:
        stop = Button("Stop repeating", Verb.REPEAT, campaign.id, (character.id, REPEAT_OFF))
        return [*buttons, *every_month_buttons(planner.plan), stop]
    values = (character.id, REPEAT_ON, campaign.month)
    return [*buttons, Button("Repeat monthly", Verb.REPEAT, campaign.id, values)]
