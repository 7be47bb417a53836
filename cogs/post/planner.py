"""A month's orders, as a menu for each week."""

from cogs.kit.choices import barred_option, choice_option
from cogs.kit.common import back_to_panel
from cogs.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.kit.text import prose
from cogs.kit.verbs import Verb
from cogs.post.orders import REPEAT_OFF, REPEAT_ON, every_month_buttons, plan_embed, planned_text
from game.core.reports import MENU
from game.post.orders import MAX_TEXT
from game.post.planner import NOTHING, Planner, WeekChoices
from rules.characters.order import Order, WordsTerms
from rules.frame import WEEKS_IN_MONTH
from rules.numbers import counted
from rules.post.orders import weeks_of
from rules.weeks.activity import Barred, Choice

WRITE = "in words"
EDIT = "edit words"
PURSUITS = "pursuits"
_ROOM = MENU - 3  # the rest is for More choices, In words and Nothing


@present.register
def _planner(planner: Planner) -> Reply:
    campaign = planner.plan.campaign
    character = planner.plan.foreseen
    buttons = [_menu(planner, each) for each in planner.menus]
    if character.last_orders and planner.menus:
        buttons.append(
            Button("Same as last month", Verb.AGAIN, campaign.id, (character.id, campaign.month))
        )
    if character.repeats_orders:
        buttons += every_month_buttons(planner.plan)
        buttons.append(
            Button("Stop repeating", Verb.REPEAT, campaign.id, (character.id, REPEAT_OFF))
        )
    else:
        values = (character.id, REPEAT_ON, campaign.month)
        buttons.append(Button("Repeat monthly", Verb.REPEAT, campaign.id, values))
    buttons.append(back_to_panel(campaign.id, character.id))
    return Reply(
        [plan_embed(planner.plan)], text=prose(planner.news), private=True, buttons=buttons
    )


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


def _menu(planner: Planner, menu: WeekChoices) -> Button:
    plan = planner.plan
    room = _ROOM - 1 if plan.rulebook.pursuits else _ROOM
    end = planner.skip + room
    offered: list[Choice | Barred] = [*menu.choices, *menu.barred]
    options = [
        barred_option(plan.rulebook, each) if isinstance(each, Barred) else choice_option(each)
        for each in offered[planner.skip : end]
    ]
    if plan.rulebook.pursuits:
        options.insert(0, Option("Pursuits…", PURSUITS, "All that the club's own chapters offer"))
    if len(offered) > room or planner.skip:
        next_skip = end if end < len(offered) else 0
        options.append(Option("More choices…", next_skip))
    booked = next((each.order for each in plan.bookings if menu.week in weeks_of(each.order)), None)
    if booked and booked.is_in_words:
        options.append(Option("In words: edit…", EDIT, "Start from what you wrote"))
    else:
        options.append(Option("In words…", WRITE, "Anything else, for a GM to rule on"))
    options.append(Option("Nothing", NOTHING, "Leave this week free"))
    label = f"Week {menu.week}: {planned_text(plan, booked, 60) if booked else 'choose…'}"
    return Button(
        label,
        Verb.WEEK,
        plan.campaign.id,
        (plan.foreseen.id, plan.campaign.month, menu.week),
        options=options,
    )
