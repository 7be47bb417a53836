"""Handing a tap to its handler. Its id holds all that it needs, so it outlives a restart."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from inspect import signature
from typing import Any, TypeVar

from pydantic import SkipValidation, validate_call

from cogs.kit.values import NO_CAMPAIGN
from cogs.kit.verbs import Verb
from cogs.runtime.forms import Submission
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

Respond = SkipValidation[Responder]

_ID = re.compile(r"eq:(?P<verb>[a-z_]+):(?P<campaign>\d+)(:(?P<values>.*))?")
_DIGEST = re.compile(r"~[0-9a-f]{8}$")  # see Form.custom_id
_CHARACTER_FIRST: set[str] = set()  # the verbs whose first value is the id of a character
_HANDLERS: dict[str, Handler] = {}


def on(verb: Verb) -> Callable[[H], H]:
    """Register the handler of a verb.

    It takes the id's values and then a menu's choice, as the types that it declares.
    A form's fields come as keyword arguments. If the first value is named `character`, a
    refusal's remedies lead to that character's screens.
    """

    def register(handler: H) -> H:
        _HANDLERS[verb] = validate_call(config={"arbitrary_types_allowed": True})(handler)
        if list(signature(handler).parameters)[1:2] == ["character"]:
            _CHARACTER_FIRST.add(verb)
        return handler

    return register


def handler_of(verb: Verb) -> Handler:
    return _HANDLERS[verb]


async def take_tap(interaction: Interaction, earlier: str | None = None) -> None:
    """Run the handler that a control's id names. An id that names none is passed over.

    `earlier` is a tap that a question has kept, to be taken in place of the interaction's own.
    """
    data: Any = json.loads(earlier) if earlier else interaction.data
    match = _ID.fullmatch(_DIGEST.sub("", data.get("custom_id", "")))
    if match is None or match["verb"] not in _HANDLERS:
        return
    handler = _HANDLERS[match["verb"]]
    values = [] if match["values"] is None else match["values"].split(":")
    choices = data.get("values", ())
    campaign = int(match["campaign"])
    respond = Responder(interaction, campaign=None if campaign == NO_CAMPAIGN else campaign)
    if values and match["verb"] in _CHARACTER_FIRST:
        respond = replace(respond, character=int(values[0]))
    fields = _fields(data)
    if fields:
        respond = replace(respond, submission=Submission(match["verb"], tuple(values), fields))
    await handler(respond, *values, *choices, **fields)


def _fields(data: Any) -> dict[str, str]:
    """Read what was typed or chosen in a form, by the name of each input."""
    inputs = [each["component"] for each in data.get("components", ()) if "component" in each]
    return {each["custom_id"]: _entered(each) for each in inputs}


def _entered(field: Any) -> str:
    if choices := field.get("values"):
        return "".join(choices)
    return field.get("value") or ""
