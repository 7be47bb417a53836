"""This checkout beside another, which runs on this one's dependencies."""

import os
import time
from contextlib import asynccontextmanager
from functools import partial
from statistics import median

from benchmarks.measures import carried_out, share, timed, waits, words_and_picture
from benchmarks.rounds import PLAYERS, compared, interleaved, summary
from benchmarks.world import player
from tests.loopback import ROOT, machine_in, until

OUTINGS = 20  # in the history that is drawn
SITE_CHARACTERS = 30
SITE_MONTHS = 24
SITES = 3


async def compare(folder, other, rounds):
    async with _club(folder / "ours", ROOT) as ours, _club(folder / "theirs", other) as theirs:
        await _histories(ours[0], theirs[0], rounds)  # first, while the careers are alike
        for command in ("hunt", "ride"):
            loads = {
                side: (process, partial(_send, discord, command))
                for side, (discord, process) in (("here", ours), ("there", theirs))
            }
            results = await interleaved(loads, rounds)
            print(f"{command}, there: {summary(results['there'])}")
            print(f"{command}, here: {compared(results['here'], results['there'])}", flush=True)
        await _sites(ours[0], theirs[0])


async def _histories(ours, theirs, rounds):
    timings = {ours: [], theirs: []}
    for discord in timings:
        for _ in range(OUTINGS):
            await _send(discord, "hunt", 0)
        await words_and_picture(discord, "character history", member=player(0))  # to warm up
    for _ in range(rounds):
        for discord, taken in timings.items():
            taken.append(await words_and_picture(discord, "character history", member=player(0)))
    pictures = [[picture for _, picture in each] for each in timings.values()]
    print(f"history, there: {waits(timings[theirs])}")
    print(f"history, here: {waits(timings[ours])}; of the time there, {share(*pictures)}")


async def _sites(ours, theirs):
    times = {ours: [], theirs: []}
    for discord in times:
        await _play_by_post(discord)
    for _ in range(SITES):
        for discord, taken in times.items():
            started = time.perf_counter()
            await carried_out(discord, "The site of", "campaign export", guild=1, format="site")
            taken.append(time.perf_counter() - started)
    print(f"site, there: {median(times[theirs]):.2f} s")
    print(f"site, here: {median(times[ours]):.2f} s; of the time there, {share(*times.values())}")


async def _play_by_post(discord):
    """In the second server, each character repeats four orders for two years."""
    await timed(discord, "campaign setup", guild=1, pace="orders")
    for number in range(SITE_CHARACTERS):
        send = partial(timed, discord, member=player(number), guild=1)
        await send("character create", name=f"Hunter {number}")
        for command in ("hunt", "ride") * 2:
            await send(command)
        await send("orders repeat", on=True)
    for _ in range(SITE_MONTHS):
        await carried_out(discord, "begins", "gm advance", guild=1)


@asynccontextmanager
async def _club(folder, checkout):
    """Run a checkout's bot. Commands fill its database, since its schema may not be ours."""
    folder.mkdir()
    async with machine_in(folder, guilds=2) as machine:
        paths = os.pathsep.join([str(folder), str(checkout)])
        process = await machine.start(PYTHONPATH=paths, EQUERRY_BACKUPS="0")
        await until((folder / "equerry.db.health").exists)
        discord = machine.discord
        await timed(discord, "campaign setup", pace="free")
        for number in range(PLAYERS):
            member = player(number)
            await timed(discord, "character create", member=member, name=f"Hunter {number}")
            await timed(discord, "stable buy", member=member, name="Bess", quality="purebred")
        yield discord, process


async def _send(discord, command, number):
    await timed(discord, command, member=player(number))
