"""The buttons on a called check."""

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.calls import call


@on(Verb.ANSWER)
async def answer(respond: Respond, number: int, absentee: int | None = None) -> None:
    """Roll for the member's own character, or for the `absentee` that a GM has chosen."""
    if absentee:
        responder = respond.redrawing(call.absentees, number)
    else:
        responder = respond.on_card("call", number)
    await responder.play(call.answer, number, absentee)


@on(Verb.ABSENT)
async def absent(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(call.absentees, number, page)


@on(Verb.CLOSE)
async def close(respond: Respond, number: int) -> None:
    await respond.on_card("call", number).play(call.close, number)
