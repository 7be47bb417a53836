import asyncio
import os
import re
import signal

import aiohttp
import pytest

from tests.loopback import ROOT, TOKEN, until


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"DISCORD_TOKEN": ""}, "Set DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord refused DISCORD_TOKEN"),
        ({"EQUERRY_DATABASE": "no/such/folder/x.db"}, "Cannot use no/such/folder/x.db"),
        ({"EQUERRY_DATABASE": "sitecustomize.py"}, "not a database"),
        ({"EQUERRY_RATE_LIMIT": "lots"}, "EQUERRY_RATE_LIMIT"),
    ],
)
async def test_a_bad_start_is_one_clear_line(machine, settings, words):
    status, output = await machine.equerry("run", **settings)
    (line,) = output.splitlines()
    assert status == 1
    assert words in line


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_run_from_start_to_clean_stop(machine, stop):
    (machine.folder / ".env").write_text("EQUERRY_LOG_LEVEL=debug\n")
    machine.forks = False  # here the program starts from nothing, as it does for a host
    process = await machine.start()
    machine.forks = True
    for guild in (0, 1):  # one on each shard
        created = await machine.discord.ask("character create", name="A", guild=guild)
        assert "enters Society" in created.text
    await until((machine.folder / "equerry.db.health").exists)
    assert await machine.equerry("health") == (0, "Healthy.\n")
    process.send_signal(stop)
    assert await process.wait() == 0
    log = machine.log.read_text()
    assert "permissions=274877959168" in log
    assert "Shards: 2" in log
    assert TOKEN not in log
    assert "Traceback" not in log
    assert machine.discord.syncs == 1
    assert len(list(machine.folder.glob("backups/equerry-*.db"))) == 1
    assert not (machine.folder / "equerry.db-wal").exists()
    assert (await machine.equerry("health"))[0] == 1


async def test_health_fails_on_trouble(machine):
    beat = machine.folder / "equerry.db.health"
    beat.write_text("The gateway is disconnected.")
    assert await machine.equerry("health") == (1, "The gateway is disconnected.\n")


async def test_health_fails_on_silence(machine):
    beat = machine.folder / "equerry.db.health"
    beat.write_text("")
    os.utime(beat, (0, 0))
    assert "no sign" in (await machine.equerry("health"))[1]


async def test_check_finds_a_tampered_sheet(machine, bot, sql):
    assert await machine.equerry("check") == (0, "All agree: 1 campaign, 1 action.\n")
    sql("UPDATE character SET state = json_set(state, '$.crowns', 9999)")
    status, output = await machine.equerry("check")
    assert status == 1
    assert "(Anne) should have crowns = 300" in output


async def test_a_backup_taken_under_load_restores(machine, bot):
    backup = asyncio.create_task(machine.equerry("backup", "copy.db"))
    while not backup.done():
        await asyncio.gather(*(machine.discord.ask("hunt") for _ in range(8)))
    assert backup.result()[0] == 0
    bot.terminate()
    await bot.wait()
    assert (await machine.equerry("restore", "copy.db"))[0] == 0
    assert (await machine.equerry("check"))[0] == 0
    await machine.start()
    assert "Anne goes hunting" in (await machine.discord.ask("hunt")).text


async def test_a_backup_never_replaces_the_database(machine, bot):
    status, _output = await machine.equerry("backup", "equerry.db")
    assert status == 1


async def test_the_demo_tells_the_story_serves_its_page_and_stops(machine):
    demo = await machine.spawn(
        "demo", DISCORD_TOKEN="", PYTHONPATH=str(ROOT), TMPDIR=str(machine.folder)
    )
    story = (await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl-C"), 120)).decode()
    for words in (
        "5.9 → 6 (+0.1)",
        "Death number 8",
        "Doctor Creed wins",
        "The Gazette · The Season",
    ):
        assert words in story
    (front_page,) = machine.folder.glob("equerry-site-*/index.html")
    assert front_page.as_uri() in story
    assert "Doctor Creed" in front_page.read_text()
    assert "June 1793" in front_page.read_text()
    address = re.search(r"http://127\.0\.0\.1:\S+", story)[0]
    async with aiohttp.ClientSession() as session, session.get(address) as page:
        assert page.status == 200
    demo.send_signal(signal.SIGINT)
    assert await demo.wait() == 0
