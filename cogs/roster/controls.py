"""Linking a roster's players to members."""

from typing import Any

from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.roster import linking


@on(Verb.UNLINKED)
async def unlinked(respond: Respond, page: int) -> None:
    await respond.privately.look(linking.unlinked, page)


@on(Verb.LINK)
async def link(respond: Respond, character: int, page: int, member: str) -> None:
    data: Any = respond.interaction.data
    is_bot = data["resolved"]["users"][member].get("bot", False)
    await respond.privately.play(linking.link, character, member, is_bot=is_bot, page=page)
