"""Handing a press to its handler. Its id holds all that it needs, so it outlives a restart."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import SkipValidation, validate_call

from cogs.embeds.kit.verbs import Verb
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

Respond = SkipValidation[Responder]

_ID = re.compile(r"eq:(?P<verb>[a-z_]+):(?P<campaign>\d+)(:(?P<values>.*))?")
_HANDLERS: dict[str, Handler] = {}


def on(verb: Verb) -> Callable[[H], H]:
    """A handler takes the id's values and then a menu's choice, as the types that it declares.

    A form's fields come as keyword arguments.
    """

    def register(handler: H) -> H:
        _HANDLERS[verb] = validate_call(config={"arbitrary_types_allowed": True})(handler)
        return handler

    return register


def require_handlers() -> None:
    if missing := [verb for verb in Verb if verb not in _HANDLERS]:
        raise TypeError(f"No handler takes {', '.join(missing)}")


async def take_tap(interaction: Interaction) -> None:
    data: Any = interaction.data
    match = _ID.fullmatch(data.get("custom_id", ""))
    if match and (handler := _HANDLERS.get(match["verb"])):
        values = [] if match["values"] is None else match["values"].split(":")
        respond = Responder(interaction, campaign=int(match["campaign"]) or None)
        await handler(respond, *values, *data.get("values", ()), **_fields(data))


def _fields(data: Any) -> dict[str, str]:
    inputs = [each["component"] for each in data.get("components", ()) if "component" in each]
    return {
        each["custom_id"]: "".join(each.get("values") or each.get("value") or "") for each in inputs
    }
