"""A GM's rulings."""

from cogs.embeds.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on


@on(Verb.DECREE)
@on(Verb.CONSEQUENCES)
@on(Verb.BY_WEEK)
async def rulings(respond: Respond) -> None:
    raise NotImplementedError
