"""Sending an invitation, and the buttons on its card."""

from dataclasses import replace
from typing import Any

from cogs.company.arranging import Part, parse_proposal
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.company import arranging, company, invitation_card, invitations
from game.panel import panel

_CARD = "gathering"


@on(Verb.ARRANGE)
async def _arrange(respond: Respond, character: int, code: str, part: Part, value: int) -> None:
    proposal = parse_proposal(code)
    if part == "page":
        await respond.privately.look(arranging.show, character, proposal, page=value)
    else:
        amended: dict[str, Any] = {part: value}
        await respond.privately.look(arranging.show, character, replace(proposal, **amended))


@on(Verb.INVITE)
async def _invite(respond: Respond, character: int, month: int, code: str) -> None:
    await respond.redrawing(panel.show, character).play(
        arranging.send, character, month, parse_proposal(code)
    )


@on(Verb.INVITATION)
async def _details(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(invitation_card.details, number, page)


@on(Verb.ATTEND)
async def _attend(
    respond: Respond,
    number: int,
    seen: str = "",
    guest: int | None = None,
    mount: int | None = None,
) -> None:
    """Attend or accept, on the terms of the card that was tapped."""
    await respond.on_card(_CARD, number).play(
        company.attend, number, who=guest, mount=mount, seen=seen
    )


@on(Verb.DECLINE)
async def _decline(respond: Respond, number: int) -> None:
    await respond.on_card(_CARD, number, quiet=True).play(invitations.decline, number)


@on(Verb.EXCUSE)
async def _excuse(respond: Respond, number: int) -> None:
    await respond.on_card(_CARD, number).play(invitations.leave, number)


@on(Verb.BEGIN)
async def _begin(respond: Respond, number: int) -> None:
    await respond.on_card(_CARD, number).play(company.begin, number)


@on(Verb.DISBAND)
async def _call_off(respond: Respond, number: int) -> None:
    await respond.on_card(_CARD, number, quiet=True).play(invitations.call_off, number)


@on(Verb.TURN_AWAY)
async def _turn_away(respond: Respond, number: int, guest: int) -> None:
    await respond.on_card(_CARD, number, quiet=True).play(invitations.turn_away, number, guest)


@on(Verb.LEAST_LEVEL)
async def _least_level(respond: Respond, number: int, level: int) -> None:
    await respond.on_card(_CARD, number, quiet=True).play(company.set_least_level, number, level)
