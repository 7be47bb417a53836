"""Every press of a button or menu. Its id holds all that it needs, so it outlives a restart.

Posted buttons stay in channels for years: never change what a verb's values mean.
"""

import re
from dataclasses import replace
from typing import Any, Self

import discord

from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game import answers
from game.play import call, character, orders, race
from game.reports import history, standings


class Pressed(
    discord.ui.DynamicItem[discord.ui.Item[Any]],
    template=r"eq:(?P<verb>[a-z]+):(?P<campaign>\d+):(?P<values>.*)",
):
    def __init__(self, item: discord.ui.Item[Any], match: re.Match[str]) -> None:
        super().__init__(item)
        self._match = match

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item, match)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        chosen = self.item.values if isinstance(self.item, discord.ui.Select) else []
        values = [*self._match["values"].split(":"), *chosen]
        respond = Responder(interaction, campaign=int(self._match["campaign"]) or None)
        verb = self._match["verb"]
        if verb in _PAGED:
            await _turn_page(
                replace(respond, in_place=_is_own(interaction), quiet=True), verb, values
            )
        else:
            await _act(respond, verb, *map(int, values))


_PAGED = ("cast", "history", "log", "orders", "standings", "absent")


def _is_own(interaction: Interaction) -> bool:
    """A page is turned in place, unless that would take it from others, or lose its chart."""
    message = interaction.message
    return bool(
        message and message.flags.ephemeral and not any(each.image for each in message.embeds)
    )


async def _turn_page(respond: Responder, verb: str, values: list[str]) -> None:
    what, page = values[0], max(0, int(values[-1]))
    match verb:
        case "cast":
            await respond.look(character.cast, what or None, page)
        case "history":
            await respond.look(history.history_page, int(what), page)
        case "log":
            await respond.look(history.log, int(what), page)
        case "orders":
            await respond.look(orders.show_all, page)
        case "standings":
            await respond.look(standings.standings, what, page)
        case "absent":
            await respond.look(call.absentees, int(what), page)


async def _act(respond: Responder, verb: str, number: int, chosen: int | None = None) -> None:
    match verb:
        case "confirm":
            await replace(respond, in_place=True).run(answers.confirm, number)
        case "cancel":
            await replace(respond, in_place=True).run(answers.cancel, number)
        case "enter":
            await replace(respond, quiet=True).play(race.enter, number, None, None)
        case "withdraw":
            await replace(respond, quiet=True).play(race.withdraw, number, None)
        case "run":
            await respond.play(race.run, number)
        case "answer":
            await respond.play(call.answer, number, chosen)
        case "close":
            await respond.play(call.close, number)
