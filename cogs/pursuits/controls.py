"""The screens of the club's pursuits."""

from cogs.kit.choices import ABOUT
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.panel import panel
from game.post import planner
from game.pursuits import pursuits
from game.pursuits.pursuits import ANY_WEEK, Slot
from rules.weeks.codes import OrderCode


@on(Verb.PURSUITS)
async def _catalogue(
    respond: Respond, character: int, month: int, week: int, shelf: int = 0
) -> None:
    await respond.privately.look(pursuits.catalogue, Slot(character, month, week), shelf)


@on(Verb.PURSUIT)
async def _pick(
    respond: Respond, character: int, month: int, week: int, menu: int, code: str
) -> None:
    """Show a pursuit in full, or book one that needs no further choice."""
    if code.startswith(ABOUT):
        chosen = OrderCode.parse(code.removeprefix(ABOUT))
        await respond.privately.look(pursuits.particulars, Slot(character, month, week), chosen)
    else:
        await _do(respond, character, month, week, code)


@on(Verb.DO)
async def _do(respond: Respond, character: int, month: int, week: int, code: str) -> None:
    if week == ANY_WEEK:
        responder = respond.redrawing(panel.show, character)
    else:
        responder = respond.privately.redrawing(planner.show, character)
    await responder.play(pursuits.choose, Slot(character, month, week), OrderCode.parse(code))
