"""A live table, for the demo's first page: a chase that has just reached its first gate."""

import asyncio
import sys

from rich.console import Console
from simcord import RoleHandle

from bot.demo.server import simulated_server
from bot.demo.stage import Stage
from bot.demo.tour import Troupe


async def _play(stage: Stage, cast: Troupe, gm_role: RoleHandle) -> None:
    await stage.type(cast.admin, "campaign setup", name="An Evening", gm_role=gm_role, pace="free")
    for player, name, dice in (
        (cast.robert, "Sir Robert", "6 4 4"),
        (cast.dent, "Doctor Dent", "3 3 1"),
        (cast.creed, "Doctor Creed", "4 6 2"),
    ):
        await stage.type(cast.gm, "character create", name=name, player=player, dice=dice)
    covert = await stage.type(
        cast.gm, "gm call", ability="Hunting", reason="The covert", difficulty="easy"
    )
    for player in (cast.robert, cast.dent, cast.creed):
        await stage.press(player, covert, "Roll")
    suggestions = await stage.press(cast.gm, covert, "Next (GM)")
    await stage.press(cast.gm, suggestions, "A five-barred gate · Equestrian")


async def _serve() -> None:
    """Print the page's address, and serve it until the demo's own process says stop, or ends."""
    async with simulated_server() as server:
        stage = server.stage("the-table", console=Console(quiet=True))
        await _play(stage, server.cast, server.gm_role)
        async with server.page(stage, from_post="A hunting party") as page:
            print(page.url, flush=True)  # noqa: T201
            await asyncio.to_thread(sys.stdin.readline)


if __name__ == "__main__":
    asyncio.run(_serve())
