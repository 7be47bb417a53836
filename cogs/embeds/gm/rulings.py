"""The orders in words that lie before a GM, and the form for a ruling."""

from discord import ButtonStyle

from cogs.embeds.kit.common import back_to_panel, footer
from cogs.embeds.kit.events import ruling_text
from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.embeds.kit.text import Field, embed, escape, prose, quoted
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.orders import weeks_text
from game.core.outcomes import MENU
from game.play.rulings import MAX_LINE, Case, Docket, RulingGiven
from rules.numbers import crowns_text
from rules.sheet.character import Ruling

_SHOWN = 5


@present.register
def _docket(docket: Docket) -> Reply:
    campaign, cases = docket.campaign, docket.cases
    waiting = [each for each in cases if not each.order.ruling]
    made = embed(
        f"🖋️ Rulings for {campaign.month_name}",
        f"Awaiting a ruling: {len(waiting)} of {len(cases)}."
        if waiting
        else "Every order has its ruling.",
        [Field(_heading(each), _body(each)) for each in cases[:_SHOWN]],
        "Rulings take effect when the month ends · /gm ruling reaches any order",
    )
    options = [
        Option("✓ " * bool(each.order.ruling) + _heading(each), _code(each), each.order.text or "")
        for each in cases[:MENU]
    ]
    buttons = [
        *(
            Button(
                f"Rule on {_heading(each)}",
                Verb.CASE,
                campaign.id,
                (_code(each),),
                ButtonStyle.primary,
            )
            for each in waiting[:1]
        ),
        Button("End the month…", Verb.ADVANCE, campaign.id, (campaign.month, 0)),
        back_to_panel(campaign.id),
        Button("Rule on another, or change a ruling", Verb.CASE, campaign.id, (), options=options),
    ]
    return Reply([made], text=prose(docket.news), private=True, buttons=buttons)


@present.register
def _case(case: Case) -> Reply:
    ruling, values = (
        case.order.ruling or Ruling(),
        (case.character.id, case.order.week or 1, case.seal),
    )
    inputs = [
        Input("line", "A line for the Gazette", MAX_LINE, value=ruling.line, is_required=False),
        Input(
            "crowns", "Crowns", 14, "Like -10 or 25", str(ruling.crowns or ""), is_required=False
        ),
        Input(
            "points",
            "Social Points",
            14,
            "Like 2 or -1",
            str(ruling.social_points or ""),
            is_required=False,
        ),
    ]
    text = f"{quoted(case.order.text or '')}\n\nIn the purse: {crowns_text(case.character.crowns)}."
    return Reply(
        form=Form(Button(_heading(case), Verb.RULE, case.campaign.id, values), inputs, text)
    )


@present.register
def _given(given: RulingGiven) -> Reply:
    warning = (
        f"\n⚠️ As things stand it would be skipped: {escape(given.obstacle)}"
        if given.obstacle
        else ""
    )
    text = f"{_body(given.case)}\n\nIt takes effect when the month ends.{warning}"
    return Reply(
        [embed(given.stamp.action.summary, text, footer=footer(given.stamp))], private=True
    )


def _heading(case: Case) -> str:
    return f"{case.character.name}, {weeks_text(case.order).lower()}"


def _body(case: Case) -> str:
    ruling = case.order.ruling
    return quoted(case.order.text or "") + (f"\n→ {ruling_text(ruling)}" if ruling else "")


def _code(case: Case) -> str:
    return f"{case.character.id}/{case.order.week}"
