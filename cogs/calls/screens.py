"""The GM's private screens for calls: what comes next, and rolling for somebody else."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import back_to_table
from cogs.kit.reply import Button, Form, Input, Option, Reply, pager, present
from cogs.kit.text import escape
from cogs.kit.verbs import Verb
from game.calls.answering import Absentees, SeveralRolled
from game.calls.call import Suggested
from game.core.reports import MENU
from rules.calls.call import MISSED
from rules.calls.chase import Stage
from rules.checks.check import DIFFICULTY_STEPS
from rules.names import MAX_REASON, some_of

_MOST_TAPPED = 12  # whose ids fit in a control's


def _values(suggested: Suggested) -> tuple[int, str]:
    """The earlier call and the company. One that is too large to be held is the earlier call's."""
    company = suggested.chosen if len(suggested.chosen) <= _MOST_TAPPED else ()
    return suggested.earlier.call.id if suggested.earlier else 0, ".".join(map(str, company))


def company_in(code: str) -> list[int]:
    return [int(each) for each in code.split(".") if each]


@present.register
def _suggested(suggested: Suggested) -> Reply:
    campaign = suggested.campaign
    earlier = suggested.earlier
    values = _values(suggested)
    buttons = [
        Button(_label(stage, suggested), Verb.SUMMON, campaign, (*values, key), row=place // 2)
        for place, (key, stage) in enumerate(suggested.stages.items())
    ]
    buttons[0] = replace(buttons[0], style=ButtonStyle.primary)
    buttons.append(Button("In my own words…", Verb.OWN_CALL, campaign, values, row=3))
    chosen = [each.name for each in suggested.cast if each.id in suggested.chosen]
    names = escape(some_of(chosen, 6))
    if earlier is None:
        text = f"What will you ask of {names or 'all comers'}?"
        buttons += _company_menu(suggested, Button("Call only some…", Verb.CALL, campaign, ()))
        buttons.append(replace(back_to_table(campaign), row=3))
        return Reply(text=text, private=True, buttons=buttons)
    if earlier.called and len(suggested.chosen) <= _MOST_TAPPED:
        menu = Button("Who rides on?", Verb.NEXT, campaign, (earlier.call.id,))
        buttons += _company_menu(suggested, menu)
    text = f"What comes next for {names}?" if names else "What comes next?"
    if awaited := some_of([each.name for each in earlier.awaited], 6):
        text += (
            f"\nYet to roll: {escape(awaited)}. A check that is missed counts as Result {MISSED}."
        )
        buttons.append(Button("Roll for them", Verb.REST, campaign, (earlier.call.id,), row=3))
    buttons.append(Button("Finish", Verb.CLOSE, campaign, (earlier.call.id,), row=3))
    return Reply(text=text, private=True, buttons=buttons)


def call_form(suggested: Suggested) -> Form:
    earlier = suggested.earlier
    abilities = [
        Option(name, key, is_chosen=place == 0)
        for place, (key, name) in enumerate(suggested.abilities.items())
    ]
    levels = [Option(each.title(), each, is_chosen=each == "ordinary") for each in DIFFICULTY_STEPS]
    inputs = [
        Input("reason", "What must they do?", MAX_REASON, "Leap the ha-ha", is_required=False),
        Input("ability", "By which ability?", options=abilities[:MENU]),
        Input("difficulty", "How hard is it?", options=levels),
    ]
    if earlier is None:
        ways = [
            Option("They do, in public", "public", is_chosen=True),
            Option("I do, in secret", "secret", "It counts when you reveal it, or now if your own"),
        ]
        inputs.append(Input("way", "Who rolls?", options=ways))
    values = _values(suggested)
    return Form(Button("A check", Verb.OWN_CALL, suggested.campaign, values), inputs)


@present.register
def _absentees(absent: Absentees) -> Reply:
    campaign = absent.campaign
    call = absent.call
    buttons = [Button("Choose a character", Verb.ANSWER, campaign, (call,), options=_menu(absent))]
    if len(absent.awaited) > 1:
        buttons.append(
            Button(f"All {len(absent.awaited)} who are due", Verb.REST, campaign, (call,))
        )
    buttons.append(Button("With my own dice…", Verb.OWN_DICE, campaign, (call, absent.page.number)))
    buttons += pager(absent.page, Verb.ABSENT, campaign, call)
    return Reply(text="For whom will you roll?", private=True, buttons=buttons)


def dice_form(absent: Absentees) -> Form:
    first, *rest = _menu(absent)
    inputs = [
        Input("character", "For whom?", options=[first._replace(is_chosen=True), *rest]),
        Input("dice", "The check's die, then any Social Point dice", 30, "4 5 2"),
    ]
    values = (absent.call, absent.page.number)
    return Form(Button("Your own dice", Verb.OWN_DICE, absent.campaign, values), inputs)


@present.register
def _several(several: SeveralRolled) -> Reply:
    first, *rest = map(present, several.rolls)
    return replace(first, asides=[*first.asides, *rest])


def _label(stage: Stage, suggested: Suggested) -> str:
    how = "" if stage.difficulty == "ordinary" else f", {stage.difficulty}"
    return f"{stage.reason} · {suggested.abilities[stage.ability]}{how}"


def _company_menu(suggested: Suggested, menu: Button) -> list[Button]:
    options = [
        Option(each.name, each.id, is_chosen=each.id in suggested.chosen)
        for each in suggested.cast[:MENU]
    ]
    return [replace(menu, options=options, most=_MOST_TAPPED, row=2)] if options else []


def _menu(absent: Absentees) -> list[Option]:
    return [Option(each.name, each.id) for each in absent.page.items]
