"""The screen behind the table's Race button, and its forms."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from cogs.kit.common import back_to_table
from cogs.kit.reply import Button, Form, Input, Option, Reply, present
from cogs.kit.text import bold, embed
from cogs.kit.verbs import Verb
from game.core.reports import MENU
from game.core.scene import Scene
from game.racing.meeting import READY_RACES, CallingOff, DiceWanted, Meeting
from rules.errors import Refusal
from rules.names import MAX_NAME
from rules.numbers import counted, crowns_text
from rules.racing.race import Race

_MOST_INPUTS = 5  # in a form
_RIDER = "rider "  # and then an id, as the name of an input
_ALL_RIDERS = "dice"
_DICE_HINT = "Riding, race, any Social Point dice. Empty: the bot rolls"


@present.register
def _meeting(meeting: Meeting) -> Reply:
    campaign = meeting.campaign
    lines = ["One tap posts a race's card, for the players to enter."]
    lines += map(_ready_line, meeting.ready)
    buttons = [
        Button(name, Verb.OPEN_RACE, campaign, (name,), ButtonStyle.primary, row=0)
        for name in meeting.ready
    ]
    buttons.append(Button("Your own…", Verb.OPEN_RACE, campaign, (), row=0))
    if race := meeting.chosen:
        waiting = "" if race.can_run else " It needs more runners."
        lines.append(f"Open now: {bold(race.name)}, with {_field_text(race)}.{waiting}")
        buttons += _race_menus(meeting) + _race_buttons(campaign, race)
    made = embed("🏇 A race", description="\n\n".join(lines))
    return Reply([made], private=True, buttons=[*buttons, replace(back_to_table(campaign), row=4)])


def _ready_line(name: str) -> str:
    terms = READY_RACES[name]
    fee = f"Fee {terms.fee}" if terms.fee else "No fee"
    return (
        f"{bold(name)}\n{fee} · {counted(terms.rivals, 'rival')} · wins "
        f"{crowns_text(terms.prize)} and {counted(terms.fame, 'Social Point')}"
    )


def _field_text(race: Race) -> str:
    entries = counted(len(race.entries), "entry", "entries")
    return f"{entries} and {counted(len(race.rivals), 'rival')}"


def _race_menus(meeting: Meeting) -> list[Button]:
    """Two menus hold as many races as a GM can open."""
    others = [race for race in meeting.races if race != meeting.chosen]
    options = [Option(race.name, race.id, _field_text(race)) for race in others]
    halves = (options[:MENU], options[MENU : 2 * MENU])
    return [
        Button("Another open race…", Verb.RACE, meeting.campaign, (deed,), options=half, row=row)
        for row, deed, half in zip((1, 2), ("show", "older"), halves, strict=True)
        if half
    ]


def _race_buttons(campaign: int, race: Race) -> list[Button]:
    buttons = [Button("Call it off…", Verb.RACE, campaign, ("ask", race.id), row=3)]
    if not race.can_run:
        return buttons
    return [
        Button(
            f"Run {race.name}", Verb.RACE, campaign, ("run", race.id), ButtonStyle.success, row=3
        ),
        Button("Own dice…", Verb.RACE_DICE, campaign, (race.id,), row=3),
        *buttons,
    ]


@present.register
def _calling_off(asked: CallingOff) -> Reply:
    race = asked.race
    buttons = [
        Button("Call it off", Verb.RACE, asked.campaign, ("cancel", race.id), ButtonStyle.danger),
        Button("Cancel", Verb.RACE, asked.campaign, ()),
    ]
    made = embed(f"Call off {race.name}?", description="Every fee and stake goes back.")
    return Reply([made], private=True, buttons=buttons)


def race_form(campaign: int) -> Form:
    inputs = [
        Input("name", "The race's name", MAX_NAME),
        Input("fee", "Crowns to enter", 14, value="10", is_required=False),
        Input("prize", "Crowns added for the winner", 14, value="50", is_required=False),
        Input("fame", "Social Points for the winner", 14, value="4", is_required=False),
        Input("rivals", "Rivals: how many, or names parted by ;", value="4", is_required=False),
    ]
    return Form(Button("A race of your own", Verb.OPEN_RACE, campaign, ()), inputs)


@present.register
def _dice_form(wanted: DiceWanted) -> Reply:
    if len(wanted.riders) <= _MOST_INPUTS:
        inputs = [
            Input(f"{_RIDER}{rider.id}", rider.name, 40, _DICE_HINT, is_required=False)
            for rider in wanted.riders
        ]
    else:
        lines = "\n".join(f"{rider.name}: " for rider in wanted.riders)
        inputs = [Input(_ALL_RIDERS, "Riding, race and any Social Point dice", 4000, value=lines)]
    submit = Button("Your own dice", Verb.RACE_DICE, wanted.campaign, (wanted.race.id,))
    return Reply(form=Form(submit, inputs))


def dice_by_rider(scene: Scene, typed: Mapping[str, str]) -> dict[int, str]:
    """Read the form of dice, in either of its shapes."""
    if _ALL_RIDERS not in typed:
        return {int(name.removeprefix(_RIDER)): faces for name, faces in typed.items()}
    dice = {}
    for line in filter(str.strip, typed[_ALL_RIDERS].splitlines()):
        name, _, faces = line.rpartition(":")
        if not name.strip():
            raise Refusal(f"“{line}” names no rider.", "Write a name, a colon and the dice.")
        rider = scene.character(name.strip())
        if rider.id in dice:
            raise Refusal(f"{rider.name} has two lines.", "Give each rider one.")
        dice[rider.id] = faces
    return dice
