"""What somebody asked for before he had a character, kept so that it is done once he has one.

Nothing is stored. A tap is kept in the id of the button that creates the character, and a command
in the private refusal itself. An errand that a question has stopped is kept with the question.
"""

import json
import shlex
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from discord import AppCommandOptionType, app_commands

from cogs.kit.reply import Button, Form, Reply
from cogs.kit.verbs import Verb
from cogs.runtime.forms import typed_in, with_copy
from cogs.runtime.host import Interaction

COMMAND = "command"  # in place of a verb, and the name of the refusal's copy

_ANSWER = "answer"
_RESUMED = "resumed"
_LONGEST_ID = 90  # of Discord's 100, as reopening the form makes it longer
_READERS: dict[AppCommandOptionType, Callable[[str], object]] = {
    AppCommandOptionType.string: str,
    AppCommandOptionType.integer: int,
    AppCommandOptionType.number: float,
    AppCommandOptionType.boolean: lambda text: text == "True",
}


class Answer(NamedTuple):
    """The answer to a question that stopped an errand, whose handler is being run again."""

    question: int
    campaign: int | None
    was_tap: bool
    confirms: bool


def kept_in(refusal: Reply, interaction: Interaction) -> Reply:
    """Have a refusal's offer of a character, if it makes one, lead back to what was refused."""
    offer = next((each for each in refusal.buttons if each.verb is Verb.CREATE), None)
    if offer is None or is_resumed(interaction):
        return refusal
    data: Any = interaction.data
    if "custom_id" in data:
        _, verb, _, *values = data["custom_id"].split(":")
        errand = (verb, *values, *data.get("values", ()))
    elif typed := _as_typed(interaction):
        refusal = with_copy(refusal, COMMAND, typed)
        errand = (COMMAND,) if refusal.embeds else ()
    else:
        return refusal
    leading_on = replace(offer, values=errand)
    if len(leading_on.custom_id) > _LONGEST_ID:
        return refusal
    buttons = [leading_on if each is offer else each for each in refusal.buttons]
    return replace(refusal, buttons=buttons)


def _as_typed(interaction: Interaction) -> str | None:
    """The command as text, unless it holds a member or a file, which text cannot bring back."""
    command = interaction.command
    options = dict(iter(interaction.namespace))
    is_plain = all(isinstance(each, str | int | float) for each in options.values())
    if not (is_plain and isinstance(command, app_commands.Command)):
        return None
    words = [f"{name}:{shlex.quote(str(value))}" for name, value in options.items()]
    return " ".join([f"/{command.qualified_name}", *words])


def resume(interaction: Interaction) -> None:
    """Note that the interaction has had its answer, and that the errand's is to follow it."""
    interaction.extras[_RESUMED] = True


def is_resumed(interaction: Interaction) -> bool:
    return _RESUMED in interaction.extras


def as_text(interaction: Interaction) -> str | None:
    """A command as it was typed, or a tap as JSON."""
    data: Any = interaction.data
    if "custom_id" not in data:
        return _as_typed(interaction)
    parts = ("custom_id", "values", "components")
    return json.dumps({key: data[key] for key in parts if key in data})


def note_answer(interaction: Interaction, answer: Answer) -> None:
    interaction.extras[_ANSWER] = answer


def answer_in(interaction: Interaction) -> Answer | None:
    return interaction.extras.get(_ANSWER)


async def run_command(interaction: Interaction, text: str | None = None) -> None:
    """Run a typed command, or else the one that the tapped refusal has kept."""
    text = text or typed_in(interaction.message).get(COMMAND, "")
    words = shlex.split(text.removeprefix("/"))
    name = " ".join(each for each in words if ":" not in each)
    typed = dict(each.split(":", 1) for each in words if ":" in each)
    for command in interaction.client.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name == name:
            options = {
                each.name: _READERS[each.type](typed[each.display_name])
                for each in command.parameters
                if each.display_name in typed
            }
            callback: Any = command.callback
            await callback(interaction, **options)


def way_to(form: Form, text: str, label: str) -> Reply:
    """A message whose one button opens the form."""
    submit = form.submit
    button = Button(label, Verb.REOPEN, submit.campaign, (submit.verb, *submit.values))
    return Reply(text=text, private=True, buttons=[button])
