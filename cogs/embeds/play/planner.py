"""A month's orders, as a menu for each week."""

from cogs.embeds.kit.common import back_to_panel
from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.choices import choice_option
from cogs.embeds.play.orders import order_text, plan_embed
from game.core.outcomes import MENU
from game.play.orders import MAX_TEXT
from game.play.planner import NOTHING, Planner, WeekChoices
from rules.frame import WEEKS_IN_MONTH
from rules.month.orders import weeks_of
from rules.numbers import counted

WRITE = "in words"
_ROOM = MENU - 3  # the rest is for More choices, In words and Nothing


@present.register
def _planner(planner: Planner) -> Reply:
    campaign = planner.plan.campaign
    character = planner.plan.foreseen
    repeats = character.repeats_orders
    buttons = [_menu(planner, each) for each in planner.menus]
    if character.last_orders and planner.menus:
        buttons.append(
            Button("Same as last month", Verb.AGAIN, campaign.id, (character.id, campaign.month))
        )
    buttons += [
        Button(
            "Stop repeating" if repeats else "Repeat monthly",
            Verb.REPEAT,
            campaign.id,
            (character.id, int(not repeats)),
        ),
        back_to_panel(campaign.id, character.id),
    ]
    return Reply([plan_embed(planner.plan)], text=planner.news, private=True, buttons=buttons)


def order_form(campaign: int, character: int, month: int, week: int) -> Form:
    lengths = [
        Option(counted(n, "week"), n, is_chosen=n == 1) for n in range(1, WEEKS_IN_MONTH - week + 2)
    ]
    inputs = [
        Input("text", "What does your character do?", MAX_TEXT, "White's, with Creed"),
        Input("weeks", "For how long?", options=lengths),
    ]
    submit = Button(f"An order for week {week}", Verb.WRITE, campaign, (character, month, week))
    return Form(
        submit, inputs, "Only you and the GMs see your words. A GM rules on what comes of them."
    )


def _menu(planner: Planner, menu: WeekChoices) -> Button:
    plan = planner.plan
    end = planner.skip + _ROOM
    options = [choice_option(each) for each in menu.choices[planner.skip : end]]
    if len(menu.choices) > _ROOM or planner.skip:
        next_skip = end if end < len(menu.choices) else 0
        options.append(Option("More choices…", next_skip))
    options += [
        Option("In words…", WRITE, "Anything else, for a GM to rule on"),
        Option("Nothing", NOTHING, "Leave this week free"),
    ]
    booked = next((each.order for each in plan.bookings if menu.week in weeks_of(each.order)), None)
    label = f"Week {menu.week}: {order_text(plan.rulebook, booked, 60) if booked else 'choose…'}"
    return Button(
        label,
        Verb.WEEK,
        plan.campaign.id,
        (plan.foreseen.id, plan.campaign.month, menu.week),
        options=options,
    )
