"""A call's card, with its tally or its run's order, and the end of a run."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import footer, play_button, with_pings
from cogs.kit.reply import Button, Reply, present
from cogs.kit.text import DESCRIPTION, FIELD, Field, bold, embed, escape, some_lines
from cogs.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.kit.verbs import Verb
from db.cards import CardKey
from game.calls.answering import Answered
from game.calls.call import CallCard, Finished
from rules.calls.call import MISSED, Call, Placing, running_order
from rules.checks.check import DIFFICULTY_STEPS
from rules.frame import HUNTING
from rules.names import some_of
from rules.numbers import amounts_text, counted, signed
from rules.stable.mounts import effect_text


@present.register
def _card(card: CallCard) -> Reply:
    call = card.call
    lines = [f"*{escape(call.reason)}*"] if call.reason else []
    if steps := DIFFICULTY_STEPS[call.difficulty]:
        lines.append(f"**{call.difficulty.title()}:** each Result is {effect_text(steps)}.")
    if lines:
        lines.append("")
    lines += [
        f"{bold(each.name)} · Result {each.result} · {signed(each.points)} Social Points"
        for each in call.tally
    ]
    if call.is_open and not call.answers:
        lines.append(
            "Tap Roll. It takes no week." + ("" if call.character else " Each rolls once.")
        )
    state = "open" if call.is_open else "closed"
    note = f"{counted(len(call.answers), 'roll')} · {state}"
    made = embed(
        _title(card),
        description=some_lines(lines, DESCRIPTION),
        fields=[] if call.character else _fields(card),
        footer=state.capitalize() if call.character else note,
    )
    if not call.is_open:
        return Reply([made])
    reply = Reply([made], buttons=_buttons(card), card=CardKey(card.campaign, "call", call.id))
    return with_pings(reply, list({each.player: 0 for each in card.called if each.player}))


@present.register
def _answered(answered: Answered) -> Reply:
    """On a phone the rolls push the card out of sight, so each carries its buttons on."""
    reply = present(answered.outing)
    call = answered.call
    if not call.is_open:
        return reply
    campaign = answered.outing.stamp.campaign.id
    row = 1 if reply.buttons else 0
    buttons = [Button("Next (GM)", Verb.NEXT, campaign, (call.id,), row=row)]
    if not call.called or len(call.answers) < len(call.called):
        roll = Button("Roll too", Verb.ANSWER, campaign, (call.id, ACTIVE_CHARACTER), row=row)
        buttons.insert(0, replace(roll, style=ButtonStyle.success))
    return replace(reply, buttons=[*reply.buttons, *buttons])


@present.register
def _finished(finished: Finished) -> Reply:
    run = finished.run
    lines = ["Nobody rolled."]
    if order := running_order(run):
        best = order[0][0]
        points = amounts_text(0, best.points) or "no Social Points"
        lines = [f"🏆 Best of the day: {_names(order[0])}, with {_results(best)} and {points}."]
    if order and len(run) > 1:
        stages = " → ".join(escape(each.reason or each.name) for each in run)
        lines += ["", *_order_lines(run), "", f"*{stages}*"]
    stamp = finished.stamp
    description = some_lines(lines, DESCRIPTION)
    made = embed(stamp.action.summary, description=description, footer=footer(stamp))
    return Reply([made], buttons=[play_button(stamp.campaign.id)])


def _title(card: CallCard) -> str:
    call = card.call
    if call.follows:
        return f"📯 The run goes on: {call.name}, check {len(card.run)}"
    if card.called:
        names = some_of([each.name for each in card.called], 4)
        return f"The GM calls for {call.name} from {names}"
    return "📯 A hunting party" if call.ability == HUNTING else f"📯 {call.name}, open to all"


def _fields(card: CallCard) -> list[Field]:
    call = card.call
    awaited = some_of([each.name for each in card.awaited], 8) if call.is_open else ""
    fields = [Field("Yet to roll", escape(awaited))]
    if call.follows:
        order = some_lines(_order_lines(card.run), FIELD)
        return [*fields, Field("🏆 Running order, with Social Points", order)]
    best = _names(running_order(card.run)[0]) if call.answers else ""
    return [*fields, Field("🏆 Best so far" if call.is_open else "🏆 Best at this check", best)]


def _buttons(card: CallCard) -> list[Button]:
    call = card.call
    campaign = card.campaign
    buttons = [
        Button("Roll", Verb.ANSWER, campaign, (call.id,), ButtonStyle.primary),
        Button("Roll for… (GM)", Verb.ABSENT, campaign, (call.id, FIRST_PAGE)),
    ]
    if call.character:
        return [*buttons, Button("Close (GM)", Verb.CLOSE, campaign, (call.id,))]
    return [
        *buttons,
        Button("Next (GM)", Verb.NEXT, campaign, (call.id,), row=1),
        Button("Finish (GM)", Verb.CLOSE, campaign, (call.id,), row=1),
    ]


def _order_lines(run: Sequence[Call]) -> list[str]:
    lines: list[str] = []
    has_missed = False
    for level in running_order(run):
        place = len(lines) + 1
        for each in level:
            figures = f"{_results(each)} · {signed(each.points)}"
            lines.append(f"**{place}** {escape(each.name)} · {figures}")
            has_missed |= None in each.results
    return [*lines, f"A check that was missed (–) counts as {MISSED}."] if has_missed else lines


def _results(placing: Placing) -> str:
    word = "Results" if len(placing.results) > 1 else "Result"
    return f"{word} " + ", ".join(str(each or "–") for each in placing.results)


def _names(level: Sequence[Placing]) -> str:
    return escape(some_of([each.name for each in level], 5))
