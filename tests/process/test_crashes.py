"""kill -9 under load. `make soak` runs the long form."""

import asyncio
import random
import re
import shutil
import sys
from contextlib import suppress

from game.ledger.audit import audit
from tests.club import FIXTURES
from tests.loopback import ROOT

GUILDS = range(4)


async def keep_playing(discord, rng):
    with suppress(ConnectionError):
        while True:
            guild, name = rng.choice(GUILDS), {"character": rng.choice("AB")}
            command, options = rng.choice(
                [
                    *[("hunt", name)] * 4,
                    ("gm adjust", name | {"field": "crowns", "change": "+100"}),
                    ("stable buy", name | {"name": "Bess", "quality": "normal"}),
                    ("stable sell", name | {"mount": "Bess"}),
                    ("race open", {"name": "Derby", "fee": 5, "rivals": 2}),
                    ("race enter", name),
                    ("race run", {}),
                    rng.choice([("gm undo", {}), ("gm advance", {})]),
                ]
            )
            call = await discord.ask(command, guild=guild, **options)
            if "eq:confirm" in call.text:
                await (await discord.press(call)).answer()


async def test_every_acknowledged_action_survives_a_kill(machine, sql, pytestconfig):
    rng, discord, kills = random.Random(1812), machine.discord, pytestconfig.getoption("kills")
    process, acknowledged = await machine.start(), set()
    for guild in GUILDS:
        await discord.ask("campaign setup", guild=guild, pace="free")
        for name in "AB":
            await discord.ask("character create", guild=guild, name=name, npc=True)
    for _ in range(kills):
        players = [asyncio.create_task(keep_playing(discord, rng)) for _ in range(16)]
        await asyncio.sleep(rng.uniform(0.05, 0.5))
        process.kill()
        await process.wait()
        for player in players:
            player.cancel()
        acknowledged |= {
            (int(number), int(stamp[1]))
            for number, call in discord.calls.items()
            if (stamp := re.search(r'"footer": {"text": "[^"]*[Aa]ction (\d+)', call.text))
        }
        discord.calls.clear()
        # The program, and not this test, is the first to open the file after the kill.
        process = await machine.start()
        assert acknowledged <= set(sql("SELECT interaction_id, number FROM action"))
        assert (await audit(machine.database)).faults == []
    assert len(acknowledged) > 10
    assert (await machine.equerry("check"))[0] == 0
    assert "Traceback" not in machine.log.read_text()
    print(f"\n{kills} kills, {len(acknowledged):,} acknowledged actions, none lost")  # noqa: T201


async def test_a_kill_in_mid_migration_leaves_a_database_that_migrates(machine, sql):
    shutil.copy(FIXTURES / "release-1" / "equerry.sqlite", machine.database)
    before = sql("SELECT * FROM change")
    dying = f"""
import asyncio, os, pathlib
from db import database, migration
steps, run = migration.steps(), migration._run_step
migration.steps = lambda: [steps[0], "PRAGMA cache_size = 1;" + steps[1] + "SELECT die()"]
def run_and_die(*args):
    args[-1].create_function("die", 0, lambda: os.kill(os.getpid(), 9))
    run(*args)
migration._run_step = run_and_die
asyncio.run(database.open_database(pathlib.Path({str(machine.database)!r})).__aenter__())
"""
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", dying, cwd=ROOT)
    assert await process.wait() == -9
    await machine.start()
    assert sorted(sql("SELECT * FROM change")) == sorted(before)
    assert (await machine.equerry("check"))[0] == 0
