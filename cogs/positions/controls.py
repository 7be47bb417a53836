"""Taking and leaving positions."""

from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.positions.positions import holders_reply
from cogs.runtime.buttons import Respond, on
from game.core.reports import Report
from game.core.scene import Scene
from game.positions import offers as reports
from game.positions import positions


@on(Verb.POSITIONS)
async def _offers(respond: Respond, character: int, page: int = FIRST_PAGE) -> None:
    await respond.privately.look(reports.offers, character, page)


@on(Verb.POSITION)
async def _one_offer(respond: Respond, character: int, key: str) -> None:
    await respond.privately.look(reports.one_offer, character, key)


@on(Verb.TAKE)
async def _take(respond: Respond, character: int, key: str, price: int) -> None:
    responder = respond.redrawing(reports.one_offer, character, key)
    await responder.play(positions.take, character, key, price)


@on(Verb.RESIGN)
async def _resign(respond: Respond, character: int, key: str) -> None:
    await respond.redrawing(reports.one_offer, character, key).play(positions.leave, character, key)


@on(Verb.HOLDERS)
async def _holders(respond: Respond, only_of: int, back_to: int, page: int) -> None:
    """The first two values are characters' ids, or 0 for none."""

    def read(scene: Scene) -> Report:
        return holders_reply(reports.holders(scene, page, only_of), back_to)

    await respond.privately.look(read)
