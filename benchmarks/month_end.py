"""A month's end with `town`, until its Gazette is posted, for a small club and a large."""

import sqlite3
import time
from contextlib import closing
from functools import partial

from benchmarks.measures import carried_out, running, slowest_hunt
from benchmarks.town import copy_town
from benchmarks.world import player
from tests.loopback import until

SIZES = (30, 300)


async def town_month(folder):
    for size in SIZES:
        print(f"{size} characters: {await _end(folder, size)}", flush=True)


async def _end(folder, size):
    """End the month while the second server hunts."""
    build = partial(copy_town, characters=size)
    async with running(folder / f"town {size}", guilds=2, build=build) as (discord, _):
        await discord.ask("hunt", member=player(0), guild=1)  # to warm up
        await discord.ask("gazette")

        async def work():
            started = time.perf_counter()
            await carried_out(discord, "begins", "gm advance")
            await until(lambda: _is_posted(folder / f"town {size}" / "equerry.db"))
            assert discord.posts
            return time.perf_counter() - started

        seconds, hunt, _ = await slowest_hunt(discord, work(), guild=1)
        return f"{seconds:.2f} s; another server's slowest hunt {hunt:.2f} s"


def _is_posted(path):
    with closing(sqlite3.connect(path)) as connection:
        return not connection.execute("SELECT 1 FROM gazette").fetchone()
