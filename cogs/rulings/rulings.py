"""The orders in words that lie before a GM, and the form for a ruling."""

from discord import ButtonStyle

from cogs.kit.common import back_to_panel, footer
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import (
    DESCRIPTION,
    Field,
    clip,
    embed,
    escape,
    mention,
    prose,
    quoted,
    some_lines,
)
from cogs.kit.values import ASK_ALWAYS
from cogs.kit.verbs import Verb
from cogs.post.orders import whole_ruling
from game.core.reports import MENU, page_of
from game.rulings.rulings import Case, Docket, RulingGiven
from rules.characters.order import Ruling
from rules.numbers import crowns_text
from rules.post.orders import weeks_text
from rules.rulings.amendments import MAX_LINE, MAX_NOTE

_SHOWN = 5
_BRIEF = 200  # characters of an order, a line or a note, where a list shows all three
_LONGEST_NUMBER = 14  # characters


@present.register
def _docket(docket: Docket) -> Reply:
    campaign = docket.campaign
    cases = docket.cases
    waiting = [each for each in cases if not each.order.ruling]
    if waiting:
        progress = f"Awaiting a ruling: {len(waiting)} of {len(cases)}."
    else:
        progress = "Every order has its ruling."
    if repeating := [each for each in cases if each.order.ruling and each.order.ruling.repeats]:
        progress += f" Standing: {len(repeating)}."
    if docket.given:
        progress = "\n".join([*_remarks(docket.given), progress])
    page = page_of(cases, docket.page, _SHOWN)
    made = embed(
        f"🖋️ Rulings for {campaign.month_name}",
        description=progress,
        fields=[Field(case_heading(each), case_body(each, _BRIEF)) for each in page.items],
        footer="Rulings take effect when the month ends · /gm ruling reaches any order",
    )
    buttons = []
    if waiting:
        label = f"Rule on {case_heading(waiting[0])}"
        values = (waiting[0].code,)
        buttons.append(Button(label, Verb.CASE, campaign.id, values, ButtonStyle.primary))
    buttons += [
        Button(each.label, Verb.CASE, campaign.id, (each.value,))
        for each in (_option(case) for case in page.items if case not in waiting[:1])
    ]
    if docket.given:
        buttons.append(_more_button(docket.given.case))
    in_reach = page_of(cases, page.number * _SHOWN // MENU, MENU)
    options = [_option(each) for each in in_reach.items]
    more = "Position, commission, death…"
    buttons += [
        Button("End the month…", Verb.ADVANCE, campaign.id, (campaign.month, ASK_ALWAYS)),
        back_to_panel(campaign.id),
        *pager(page, Verb.DOCKET, campaign.id),
        Button(more, Verb.CONSEQUENCES, campaign.id, (), options=options),
    ]
    news = prose(f"{docket.given.stamp.action.summary}.") if docket.given else ""
    return Reply([made], text=news, private=True, buttons=buttons)


@present.register
def _case(case: Case) -> Reply:
    ruling = case.order.ruling or Ruling()
    inputs = [
        Input("line", "A line for the Gazette", MAX_LINE, value=ruling.line, is_required=False),
        _amount_input("crowns", "Crowns", hint="Like -10 or 25", amount=ruling.crowns),
        _amount_input("points", "Social Points", hint="Like 2 or -1", amount=ruling.social_points),
        Input(
            "note",
            "A note for the player alone",
            MAX_NOTE,
            value=ruling.note or "",
            is_required=False,
        ),
    ]
    text = f"{quoted(case.text)}\n\nIn the purse: {crowns_text(case.character.crowns)}."
    values = (case.character.id, str(case.order.week), case.seal)
    submit = Button(case_heading(case), Verb.RULE, case.campaign.id, values)
    return Reply(form=Form(submit, inputs, text))


@present.register
def _given(given: RulingGiven) -> Reply:
    lines = [case_body(given.case), "", *_remarks(given)]
    buttons = [_more_button(given.case)]
    if given.others:
        lines = _several(given)
        buttons = [Button("Rulings", Verb.DOCKET, given.case.campaign.id, ())]
    if given.case.order.ruling:
        lines.append("It takes effect when the month ends.")
    made = embed(
        given.stamp.action.summary, description="\n".join(lines), footer=footer(given.stamp)
    )
    return Reply([made], private=True, buttons=buttons)


def _several(given: RulingGiven) -> list[str]:
    """The warnings come first, as a long list is cut short."""
    warnings = warning_lines(None, given.cautions)
    lines = []
    for each in (given, *given.others):
        name = escape(case_heading(each.case))
        if each.obstacle:
            warnings.append(f"⚠️ {name} would be skipped as things stand: {escape(each.obstacle)}")
        ruling = each.case.order.ruling
        text = whole_ruling(each.case.rulebook, ruling, _BRIEF) if ruling else "no ruling"
        lines.append(f"**{name}**{' (amended)' if each.replaced else ''} → {text}")
    return [some_lines([*warnings, *lines], DESCRIPTION - _BRIEF), ""]


def _remarks(given: RulingGiven) -> list[str]:
    lines = []
    if replaced := given.replaced:
        giver = mention(replaced.given_by, otherwise="a GM")
        earlier = whole_ruling(given.case.rulebook, replaced.ruling, _BRIEF)
        now = given.case.order.ruling or Ruling()
        # "Replaces" would suggest that these parts were lost.
        deed = "amends" if now.gain or now.lose or now.branch or now.dies else "replaces"
        lines.append(f"It {deed} the ruling of {giver}: {earlier}")
    return lines + warning_lines(given.obstacle, given.cautions)


def warning_lines(obstacle: str | None, cautions: tuple[str, ...]) -> list[str]:
    lines = [f"⚠️ {escape(each)}" for each in cautions]
    if obstacle:
        lines.insert(0, f"⚠️ As things stand it would be skipped: {escape(obstacle)}")
    return lines


def _more_button(case: Case) -> Button:
    values = (case.code, case.seal)
    return Button(f"More for {case_heading(case)}", Verb.CONSEQUENCES, case.campaign.id, values)


def _option(case: Case) -> Option:
    mark = ""
    if ruling := case.order.ruling:
        mark = "🔁 " if ruling.repeats else "✓ "
    return Option(mark + case_heading(case), case.code, details=case.text)


def _amount_input(name: str, label: str, hint: str, amount: int) -> Input:
    value = str(amount) if amount else ""
    return Input(name, label, limit=_LONGEST_NUMBER, hint=hint, value=value, is_required=False)


def case_heading(case: Case) -> str:
    return f"{case.character.name}, {weeks_text(case.order).lower()}"


def case_body(case: Case, room: int = MAX_LINE) -> str:
    """An order that waits is quoted whole. One that has its ruling is clipped to `room`."""
    text = case.text
    ruling = case.order.ruling
    if ruling is None:
        return quoted(text)
    return f"{quoted(clip(text, room))}\n→ {whole_ruling(case.rulebook, ruling, room)}"
