"""The buttons under a withheld roll, and the menus of those that wait."""

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.secrets import secrets


@on(Verb.SECRETS)
async def show(respond: Respond) -> None:
    await respond.privately.look(secrets.listing)


@on(Verb.REVEAL)
async def reveal(respond: Respond, number: int) -> None:
    await respond.redrawing(secrets.listing).play(secrets.reveal, number)


@on(Verb.DISCARD)
async def discard(respond: Respond, number: int) -> None:
    await respond.redrawing(secrets.listing).play(secrets.discard, number)
