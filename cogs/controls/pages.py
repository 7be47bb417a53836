"""Turning the pages of a long list."""

from cogs.embeds.kit.reply import Reply
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.reports import rulebook
from cogs.runtime.buttons import Respond, on
from game.core.scene import Scene
from game.play import character, orders
from game.reports import history, standings


@on(Verb.CAST)
async def cast_page(respond: Respond, player: str, page: int) -> None:
    await respond.privately.look(character.cast, player=player or None, page=page)


@on(Verb.HISTORY)
async def history_page(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(history.history_page, number, max(0, page))


@on(Verb.LOG)
async def log_page(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(history.log, number, max(0, page))


@on(Verb.ORDERS)
async def orders_page(respond: Respond, page: int) -> None:
    await respond.privately.look(orders.show_all, page)


@on(Verb.STANDINGS)
async def standings_page(respond: Respond, by: str, page: int) -> None:
    await respond.privately.look(standings.standings, by, page)


@on(Verb.RULES)
async def rules_page(respond: Respond, topic: str | None = None) -> None:
    async def read(scene: Scene) -> Reply:
        return rulebook.page(scene.rulebook, topic)

    await respond.privately.look(read)
