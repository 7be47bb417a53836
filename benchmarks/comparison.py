"""Hunts and rides on this checkout, beside those on another."""

import os
from contextlib import asynccontextmanager
from functools import partial

from benchmarks.measures import timed
from benchmarks.rounds import PLAYERS, compared, interleaved, summary
from benchmarks.world import player
from tests.loopback import ROOT, machine_in, until

ROUNDS = 41
SECONDS = 1  # of each round
COMMANDS = ("hunt", "ride")


async def compare(folder, other):
    """The other checkout runs on this one's dependencies."""
    async with _club(folder / "ours", ROOT) as ours, _club(folder / "theirs", other) as theirs:
        loads = {
            (command, side): (process, partial(_send, discord, command))
            for command in COMMANDS
            for side, (discord, process) in (("ours", ours), ("theirs", theirs))
        }
        results = await interleaved(loads, ROUNDS, SECONDS)
    for command in COMMANDS:
        print(f"{command}, {other}: {summary(results[command, 'theirs'])}")
        print(f"{command}, here: {compared(results[command, 'ours'], results[command, 'theirs'])}")


@asynccontextmanager
async def _club(folder, checkout):
    """Run a checkout's bot. Commands fill its database, since its schema may not be ours."""
    folder.mkdir()
    async with machine_in(folder) as machine:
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
