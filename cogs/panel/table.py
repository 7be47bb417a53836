"""The GM's table."""

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.panel import panel


@on(Verb.TABLE)
async def show(respond: Respond) -> None:
    await respond.privately.look(panel.table)
