"""Taking and leaving positions."""

from cogs.embeds.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on


@on(Verb.POSITIONS)
@on(Verb.POSITION)
@on(Verb.TAKE)
@on(Verb.RESIGN)
@on(Verb.HOLDERS)
async def positions(respond: Respond) -> None:
    raise NotImplementedError
