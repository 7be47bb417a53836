"""Pursuits."""

from cogs.embeds.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on


@on(Verb.PURSUITS)
@on(Verb.PURSUIT)
@on(Verb.DO)
async def pursuits(respond: Respond) -> None:
    raise NotImplementedError
