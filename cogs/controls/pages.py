"""Turning the pages of a long list."""

from dataclasses import replace

from cogs.embeds.kit.common import back_to_panel
from cogs.embeds.kit.reply import Reply, present
from cogs.embeds.kit.values import ACTIVE_CHARACTER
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
    def read(scene: Scene) -> Reply:
        found = history.history_page(scene, number, max(0, page))
        is_own = found.character.is_alive and scene.plays(found.character)
        return _with_way_back(scene, present(found), number if is_own else ACTIVE_CHARACTER)

    await respond.privately.look(read)


@on(Verb.LOG)
async def log_page(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(history.log, number, max(0, page))


@on(Verb.ORDERS)
async def orders_page(respond: Respond, page: int) -> None:
    await respond.privately.look(orders.show_all, page)


@on(Verb.STANDINGS)
async def standings_page(respond: Respond, by: str, page: int) -> None:
    def read(scene: Scene) -> Reply:
        return _with_way_back(scene, present(standings.standings(scene, by, page)))

    await respond.privately.look(read)


@on(Verb.RULES)
async def _rules_page(
    respond: Respond, topic: str | None = None, ability: str | None = None
) -> None:
    """The menu of abilities has a `topic` in its id, only to keep it apart from that of topics."""

    def read(scene: Scene) -> Reply:
        return _with_way_back(
            scene, rulebook.page(scene.rulebook, ability or topic, scene.campaign.id)
        )

    await respond.privately.look(read)


def _with_way_back(scene: Scene, reply: Reply, whose: int = ACTIVE_CHARACTER) -> Reply:
    return replace(reply, buttons=[*reply.buttons, back_to_panel(scene.campaign.id, whose)])
