"""Turning the pages of a history or the log, and reopening a month."""

from cogs.kit.common import with_way_back
from cogs.kit.reply import Reply, present
from cogs.kit.values import ACTIVE_CHARACTER
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.core.scene import Scene
from game.history import history, undo


@on(Verb.HISTORY)
async def history_page(respond: Respond, number: int, page: int) -> None:
    def read(scene: Scene) -> Reply:
        found = history.history(scene, number, max(0, page))
        is_own = found.character.is_alive and scene.plays(found.character)
        return with_way_back(scene, present(found), number if is_own else ACTIVE_CHARACTER)

    await respond.privately.look(read)


@on(Verb.LOG)
async def log_page(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(history.log, number, max(0, page))


@on(Verb.LATE_ORDER)
async def _reopen_month(respond: Respond, month: int) -> None:
    await respond.play(undo.undo_month_end, month)
