"""A month's end with `town`, until its Gazette is posted, for a small club and a large."""

import sqlite3
import time
from contextlib import closing
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks.measures import carried_out, running, slowest_hunt
from benchmarks.rounds import processor_seconds
from benchmarks.town import build_town
from benchmarks.world import player
from tests.loopback import until

SIZES = (30, 300)
ROUNDS = 3


class _Figures(NamedTuple):
    seconds: float
    processor_time: float
    slowest_hunt: float


async def town_month(folder):
    for size in SIZES:
        await build_town(folder / f"town {size}.db", size)
    results = {size: [] for size in SIZES}
    for number in range(ROUNDS):
        for size, figures in results.items():
            figures.append(await _end(folder / f"town {size} {number}", folder / f"town {size}.db"))
    medians = {size: _Figures(*map(median, zip(*results[size], strict=True))) for size in SIZES}
    for size, middle in medians.items():
        worst = max(each.slowest_hunt for each in results[size])
        print(
            f"{size} characters: {middle.seconds:.2f} s, {middle.processor_time:.2f} s of "
            f"processor time; another server's slowest hunt {middle.slowest_hunt:.2f} s, and "
            f"{worst:.2f} s in the worst round"
        )
    small, large = medians.values()
    print(f"The larger takes {large.seconds / small.seconds:.1f} times as long")


async def _end(folder, source):
    """End the month in a copy of the database, while the second server hunts."""
    async with running(folder, guilds=2, build=partial(_copy, source)) as (discord, process):
        await discord.ask("hunt", member=player(0), guild=1)  # to warm up
        await discord.ask("gazette")

        async def work():
            started = time.perf_counter()
            await carried_out(discord, "begins", "gm advance")
            await until(lambda: _is_posted(folder / "equerry.db"))
            assert discord.posts
            return time.perf_counter() - started

        used = processor_seconds(process)
        seconds, answer, _ = await slowest_hunt(discord, work(), guild=1)
        return _Figures(seconds, processor_seconds(process) - used, answer)


async def _copy(source, path):
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(path)) as copy:
        original.backup(copy)


def _is_posted(path):
    with closing(sqlite3.connect(path)) as connection:
        return not connection.execute("SELECT 1 FROM gazette").fetchone()
