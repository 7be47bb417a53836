"""The orders in words that lie before a GM, and the form for a ruling."""

from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle

from cogs.embeds.kit.common import back_to_panel, footer
from cogs.embeds.kit.events import ruling_text
from cogs.embeds.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.embeds.kit.text import Field, embed, escape, mention, prose, quoted
from cogs.embeds.kit.values import ASK_ALWAYS
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.orders import weeks_text
from game.core.outcomes import MENU
from game.play.rulings import MAX_LINE, Case, Docket, RulingGiven
from rules.numbers import crowns_text
from rules.sheet.character import Ruling

_SHOWN = 5
_LONGEST_NUMBER = 14  # characters


@dataclass(frozen=True)
class CaseCode:
    """An order in words as a control names it, like `12/3`. Posted controls hold this text."""

    character: int
    week: int

    @classmethod
    def parse(cls, text: str) -> Self:
        character, week = text.split("/")
        return cls(character=int(character), week=int(week))

    def __str__(self) -> str:
        return f"{self.character}/{self.week}"


@present.register
def _docket(docket: Docket) -> Reply:
    campaign = docket.campaign
    cases = docket.cases
    waiting = [each for each in cases if not each.order.ruling]
    if waiting:
        progress = f"Awaiting a ruling: {len(waiting)} of {len(cases)}."
    else:
        progress = "Every order has its ruling."
    if docket.given:
        progress = "\n".join([*_remarks(docket.given), progress])
    made = embed(
        f"🖋️ Rulings for {campaign.month_name}",
        progress,
        [Field(_heading(each), _body(each)) for each in cases[:_SHOWN]],
        footer="Rulings take effect when the month ends · /gm ruling reaches any order",
    )
    buttons = []
    if waiting:
        label = f"Rule on {_heading(waiting[0])}"
        values = (str(_code(waiting[0])),)
        buttons.append(Button(label, Verb.CASE, campaign.id, values, ButtonStyle.primary))
    options = [_option(each) for each in cases[:MENU]]
    buttons += [
        Button("End the month…", Verb.ADVANCE, campaign.id, (campaign.month, ASK_ALWAYS)),
        back_to_panel(campaign.id),
        Button("Rule on another, or change a ruling", Verb.CASE, campaign.id, (), options=options),
    ]
    return Reply([made], text=prose(docket.news), private=True, buttons=buttons)


@present.register
def _case(case: Case) -> Reply:
    ruling = case.order.ruling or Ruling()
    inputs = [
        Input("line", "A line for the Gazette", MAX_LINE, value=ruling.line, is_required=False),
        _amount_input("crowns", "Crowns", hint="Like -10 or 25", amount=ruling.crowns),
        _amount_input("points", "Social Points", hint="Like 2 or -1", amount=ruling.social_points),
    ]
    text = f"{quoted(case.order.text or '')}\n\nIn the purse: {crowns_text(case.character.crowns)}."
    code = _code(case)
    values = (code.character, code.week, case.seal)
    submit = Button(_heading(case), Verb.RULE, case.campaign.id, values)
    return Reply(form=Form(submit, inputs, text))


@present.register
def _given(given: RulingGiven) -> Reply:
    lines = [_body(given.case), "", "It takes effect when the month ends.", *_remarks(given)]
    text = "\n".join(lines)
    return Reply(
        [embed(given.stamp.action.summary, text, footer=footer(given.stamp))], private=True
    )


def _remarks(given: RulingGiven) -> list[str]:
    lines = []
    if replaced := given.replaced:
        giver = mention(replaced.given_by, otherwise="a GM")
        lines.append(f"It replaces the ruling of {giver}: {ruling_text(replaced.ruling)}")
    if given.obstacle:
        lines.append(f"⚠️ As things stand it would be skipped: {escape(given.obstacle)}")
    return lines


def _option(case: Case) -> Option:
    tick = "✓ " if case.order.ruling else ""
    return Option(tick + _heading(case), str(_code(case)), details=case.order.text or "")


def _amount_input(name: str, label: str, hint: str, amount: int) -> Input:
    value = str(amount) if amount else ""
    return Input(name, label, limit=_LONGEST_NUMBER, hint=hint, value=value, is_required=False)


def _heading(case: Case) -> str:
    return f"{case.character.name}, {weeks_text(case.order).lower()}"


def _body(case: Case) -> str:
    text = quoted(case.order.text or "")
    if case.order.ruling:
        text += f"\n→ {ruling_text(case.order.ruling)}"
    return text


def _code(case: Case) -> CaseCode:
    assert case.order.week is not None  # the game dates an order before it makes a case of it
    return CaseCode(character=case.character.id, week=case.order.week)
