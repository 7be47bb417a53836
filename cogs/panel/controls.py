"""The buttons of /play. A character's id of 0 stands for the member's active one."""

from dataclasses import replace

from cogs.kit.values import ACTIVE_CHARACTER, FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.panel.panel import MORE
from cogs.runtime.buttons import Respond, on
from game.core.cards import CardCode
from game.features import CARD_KINDS
from game.history import undo
from game.panel import panel
from game.post import spending
from rules.weeks.codes import OrderCode


@on(Verb.PLAY)
async def play(respond: Respond, character: int = 0, screen: str | None = None) -> None:
    """Show the panel, or else the `screen`: the rarer things, or a card by its code."""
    if screen is None:
        await respond.privately.look(panel.show, character or None)
    elif screen == MORE:
        await respond.privately.look(panel.more, character or None)
    else:
        chosen = CardCode.parse(screen)
        await respond.privately.look(CARD_KINDS[chosen.kind].read, chosen.number)


@on(Verb.GO)
async def go(respond: Respond, character: int, code: str) -> None:
    await respond.redrawing(panel.show, character).play(
        spending.take_choice, character, OrderCode.parse(code)
    )


@on(Verb.CARD)
async def card(respond: Respond, code: str, *further: str) -> None:
    """Open a card, or turn the menu's page. An older menu names no character and no page."""
    *place, code = (code, *further)
    character, page = map(int, place or (ACTIVE_CHARACTER, FIRST_PAGE))
    if code.isdecimal():
        await respond.privately.look(panel.show, character or None, card_page=int(code))
        return
    chosen = CardCode.parse(code)
    responder = replace(respond.redrawing(panel.show, character or None, page), quiet=True)
    await responder.look(CARD_KINDS[chosen.kind].read, chosen.number)


@on(Verb.TABLE)
async def table(respond: Respond) -> None:
    await respond.privately.look(panel.table)


@on(Verb.UNDO)
async def undo_latest(respond: Respond) -> None:
    await respond.play(undo.undo)
