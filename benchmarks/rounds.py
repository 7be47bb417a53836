"""Several loads that take turns, so that the machine's noise falls on all of them alike."""

import asyncio
import os
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measures import share

PLAYERS = 32  # each of whom always has a command in flight
SECONDS = 1  # of each round


class Round(NamedTuple):
    rate: float  # commands a second
    processor_time: float  # the bot's, in seconds for each command


async def interleaved(loads, rounds, seconds=SECONDS):
    """Run the loads in turn. Each is a bot's process, and a function that sends one command."""
    for process, send in loads.values():
        await _round(process, send, seconds / 2)  # to warm up
    results = {name: [] for name in loads}
    for _ in range(rounds):
        for name, (process, send) in loads.items():
            results[name].append(await _round(process, send, seconds))
    return results


def compared(ours, theirs):
    """Word some rounds, with their share of the rate of others that ran beside them."""
    rates = share([each.rate for each in ours], [each.rate for each in theirs])
    costs = [b.processor_time / a.processor_time for a, b in zip(ours, theirs, strict=True)]
    return f"{summary(ours)}; a share of {rates}, or {median(costs):.2f} by processor time"


def summary(rounds):
    rate = median(each.rate for each in rounds)
    milliseconds = median(each.processor_time for each in rounds) * 1000
    return f"{rate:,.0f} a second, {milliseconds:.2f} ms of processor time each"


def processor_seconds(process):
    """The time that a process has spent running, on all of its threads."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    in_user_code, in_kernel = fields[11:13]
    return (int(in_user_code) + int(in_kernel)) / os.sysconf("SC_CLK_TCK")


async def _round(process, send, seconds):
    used = processor_seconds(process)
    started = time.perf_counter()

    async def keep_playing(number):
        sent = 0
        while time.perf_counter() < started + seconds:
            await send(number)
            sent += 1
        return sent

    count = sum(await asyncio.gather(*map(keep_playing, range(PLAYERS))))
    elapsed = time.perf_counter() - started
    return Round(count / elapsed, (processor_seconds(process) - used) / count)
