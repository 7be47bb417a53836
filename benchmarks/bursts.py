"""Many readers of one month at once, while another server hunts."""

import asyncio
import time
from dataclasses import replace
from functools import partial

from benchmarks.measures import megabytes, running, slowest_hunt
from benchmarks.town import MONTHS_PLAYED, copy_town
from benchmarks.world import build_by_post, forget_gazettes, player, playing
from db import states
from game.month import ending

TAPS = 60
GAZETTES = 5
BUTTONS = {"My month": "Closing purse", "All rolls": "Hunter"}  # in order, with what each shows


async def bursts(folder):
    readers = []

    async def build(path):
        await copy_town(path, characters=300)
        async with playing(path) as play:
            living = await play(0, lambda turn: states.living(turn.reader, turn.campaign.id))
            readers.extend(int(each.player) for each in living[:TAPS])
            await play(0, ending.advance, MONTHS_PLAYED + 1)
        forget_gazettes(path)

    async with running(folder / "taps", guilds=2, build=build) as (discord, process):
        pages = await discord.ask("gazette")
        gazette = replace(
            pages, messages=[each for each in pages.messages if each.get("components")]
        )
        for index, (label, expected) in enumerate(BUTTONS.items()):
            taps = [discord.tap(gazette, index, member=each) for each in readers]
            await _report(f"{TAPS} taps of {label}", discord, process, taps, expected)


async def gazettes(folder):
    crowd = partial(build_by_post, characters=5000, months=2)
    async with running(folder / "gazettes", guilds=2, build=crowd) as (discord, process):
        asks = [discord.ask("gazette", member=player(number)) for number in range(GAZETTES)]
        await _report(f"{GAZETTES} of /gazette", discord, process, asks, "The Gazette")


async def _report(name, discord, process, requests, expected):
    async def burst():
        started = time.perf_counter()
        calls = await asyncio.gather(*requests)
        return calls, time.perf_counter() - started

    await discord.ask("hunt", member=player(0), guild=1)  # to warm up
    (calls, seconds), hunt, _ = await slowest_hunt(discord, burst(), guild=1)
    for call in calls:
        assert expected in call.text, call.text
    print(
        f"{name}: all answered in {seconds:.2f} s, and acknowledged in "
        f"{max(call.delay for call in calls):.2f} s; another server's slowest hunt {hunt:.2f} s; "
        f"{megabytes(process, peak=True):.0f} MB at the peak",
        flush=True,
    )
