"""The demo: the tour, and then the two pages on which one plays."""

import asyncio
import io
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from bot.demo import season, site, tour
from bot.demo.server import simulated_server
from bot.serve import on_stop_signals


async def visit(*, tour_only: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows console may lack dice and arrows
        sys.stdout.reconfigure(errors="replace")
    async with simulated_server() as server:
        stage = server.stage("the-rulebook")
        await tour.play(stage, server.cast, server.gm_role)
        if tour_only:
            await site.publish(stage, server.cast.gm)
            return
        # The page shows another channel, and what sets it up is not printed.
        town = server.stage("the-season", console=Console(quiet=True))
        await season.play(town, server.cast)
        await site.publish(replace(town, console=stage.console), server.cast.gm)
        stopping = asyncio.Event()
        on_stop_signals(stopping.set)
        async with server.page(town, from_post="Gazette") as page, _live_table() as address:
            stage.invite(live=address, by_post=page.url)
            endings = [asyncio.create_task(each) for each in (stopping.wait(), page.wait_closed())]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            for each in endings:
                each.cancel()


@asynccontextmanager
async def _live_table() -> AsyncIterator[str]:
    """Give the live table's address. A process can simulate one server, so it has its own."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.demo.evening"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        start_new_session=True,  # so that Ctrl-C is this process's to handle
    )
    assert process.stdout
    try:
        yield (await process.stdout.readline()).decode().strip()
    finally:
        await process.communicate(b"\n")
