"""Timing commands against a running bot, from the moment Discord sends one to its answer."""

import asyncio
import re
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median, quantiles

from benchmarks import world
from tests.loopback import machine_in, until


@asynccontextmanager
async def running(folder, guilds=1, actions=0, empty=0, build=None):
    """Run Equerry on a world of that size or, with no actions and no `build`, the idle bot.

    The last `empty` servers have no campaign yet.
    """
    folder.mkdir()
    async with machine_in(folder, guilds, shards=1 + guilds // 2500) as machine:
        if actions:
            await world.build(machine.database, guilds - empty, actions)
        if build:
            await build(machine.database)
        module = "bot" if actions or build else "benchmarks.idle_bot"
        process = await machine.start(module, EQUERRY_BACKUPS="0")
        if module == "bot":
            await until(lambda: "Ready." in machine.log.read_text())
            # The bot checks its database as it starts. A large one's check goes on beside play.
            with suppress(TimeoutError):
                await asyncio.wait_for(until((folder / "equerry.db.health").exists), 5)
        yield machine.discord, process


async def timed(discord, command, **options):
    started = time.perf_counter()
    call = await discord.slash(command, **options)
    await call.answered.wait()
    elapsed = time.perf_counter() - started
    del discord.calls[call.payload["id"]]
    assert '"embeds": []' not in call.text or "fair day" in call.text, f"refused: {call.text}"
    return elapsed


async def hunts(discord, count, in_flight):
    """Send `count` hunts, and return how many ran in a second and the time that each took."""
    times = []
    numbers = iter(range(count))

    async def hunter():
        for number in numbers:
            who = {
                "member": world.player(number % world.CHARACTERS),
                "guild": number % discord.guilds,
            }
            times.append(await timed(discord, "hunt", **who))

    started = time.perf_counter()
    await asyncio.gather(*(hunter() for _ in range(in_flight)))
    return count / (time.perf_counter() - started), times


async def words_and_picture(discord, command, **options):
    """The seconds until a command's words have come, and until its picture has."""
    call = await discord.ask(command, **options)
    words = time.perf_counter() - call.sent_at
    async with asyncio.timeout(60):
        while not any(each.get("attachments") for each in call.messages):
            await asyncio.sleep(0.002)
    return words, time.perf_counter() - call.sent_at


def waits(timings):
    words, picture = (median(each) * 1000 for each in zip(*timings, strict=True))
    return f"the words in {words:.0f} ms, and the picture in {picture:.0f} ms"


def share(ours, theirs):
    shares = sorted(mine / idle for mine, idle in zip(ours, theirs, strict=True))
    return f"{median(shares):.2f} (rounds from {shares[0]:.2f} to {shares[-1]:.2f})"


def spread(times):
    return f"p50 {median(times) * 1000:.1f} ms, p99 {quantiles(times, n=100)[98] * 1000:.1f} ms"


async def hunts_during(discord, work, guild):
    """Time some work, and the slowest of the hunts that another server makes meanwhile."""
    started = time.perf_counter()
    _, answer, acknowledgement = await slowest_hunt(discord, work, guild)
    return (
        f"{time.perf_counter() - started:.2f} s; hunts answered in {answer:.2f} s, acknowledged "
        f"in {acknowledgement:.2f} s"
    )


async def slowest_hunt(discord, work, guild):
    """Return the work's result, and a hunt's longest waits for its answer and acknowledgement."""
    working = asyncio.create_task(work)
    answers = []
    acknowledgements = []
    while not working.done():
        call = await discord.ask("hunt", member=world.player(0), guild=guild)
        answers.append(time.perf_counter() - call.sent_at)
        acknowledgements.append(call.delay)
        await asyncio.sleep(0.02)
    return await working, max(answers), max(acknowledgements)


async def carried_out(discord, expected, command, **options):
    """Run a command, and confirm it if it asks."""
    call = await discord.slash(command, **options)
    await call.answered.wait()
    if "eq:confirm" in call.text:
        call = await discord.press(call)
        await call.answered.wait()
    assert expected in call.text, call.text


def megabytes(process, peak=False):
    status = Path(f"/proc/{process.pid}/status").read_text()
    field = "VmHWM" if peak else "VmRSS"
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024
