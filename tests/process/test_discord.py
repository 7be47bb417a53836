"""The program against a Discord that misbehaves as the real one is documented to."""

import asyncio
import gzip
import random
import sqlite3
import time
from contextlib import closing

from tests.loopback import GM, GM_ROLE, ROOT, guild_id, until

WITHOUT_BOT = 8  # a server that the gateway never lists


async def confirmed(discord, command, **options):
    question = await discord.ask(command, **options)
    return await discord.tap(question)


async def test_a_server_without_the_bot_user_plays_is_told_and_is_kept(machine, bot, sql):
    discord = machine.discord
    first = await discord.ask("character create", guild=WITHOUT_BOT, name="Anne")
    await until(lambda: "oauth2/authorize" in first.text)
    assert "not its bot user" in (await discord.ask("campaign show", guild=WITHOUT_BOT)).text
    sql(f"UPDATE campaign SET gm_role_id = {GM_ROLE}")
    assert "The log" in (await discord.ask("gm log", guild=WITHOUT_BOT, member=GM)).text
    sql("INSERT INTO campaign (guild_id, place_id, name, discard_at) VALUES (9, 0, 'Lost', 1)")
    bot.kill()
    await machine.start()
    await until(lambda: "Purged campaign 3 of server 9" in machine.log.read_text())
    kept = f"SELECT discard_at FROM campaign WHERE guild_id = {guild_id(WITHOUT_BOT)}"
    assert sql(kept) == [(None,)]
    sql(f"UPDATE campaign SET discard_at = {int(time.time()) + 99}, visited_at = NULL")
    await discord.ask("standings", guild=WITHOUT_BOT)
    assert sql(kept) == [(None,)]


async def test_a_sizeable_file_comes_after_a_defer(machine, bot):
    rows = "".join(f"Guest {number}\n" for number in range(600))
    await confirmed(machine.discord, "campaign import", file=("r.csv", f"name\n{rows}".encode()))
    export = await machine.discord.ask("campaign export", format="json")
    assert export.callbacks == [5]
    assert export.messages[0]["upload"] > 256 * 1024


async def test_a_dropped_connection_is_retried_and_never_doubles_the_reply(machine, bot):
    discord = machine.discord
    for how in ("drop", "drop late"):
        discord.trouble("POST", "/callback", how)
        direct = await discord.ask("hunt")
        discord.trouble("POST", "/webhooks/", how)
        with closing(sqlite3.connect(machine.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            deferred = await discord.slash("hunt")
            await deferred.acknowledged.wait()
        await deferred.answer()
        await asyncio.sleep(0.6)
        assert [call.text.count("goes hunting") for call in (direct, deferred)] == [1, 1]
    assert "was lost" not in machine.log.read_text()


async def test_cards_out_of_sight_or_in_an_archived_thread_stay_true(machine, bot):
    discord = machine.discord
    await discord.ask("stable buy", name="Bess", quality="normal")
    card = await discord.ask("race open", name="Derby", rivals=1)
    await discord.ask("help")
    discord.is_archived = True
    await discord.ask("race enter")
    await until(lambda: "Bess" in str(discord.cards))
    discord.permissions = 0
    tap = await discord.tap(card, 1)
    await until(lambda: "withdraws" in tap.text)
    typed = await discord.ask("race enter")
    await until(lambda: "waits for its next tap" in machine.log.read_text())
    assert tap.callbacks == [7]
    assert len(tap.messages) == 2
    assert len(typed.messages) == 1


async def test_one_servers_gazette_holds_up_no_other_and_a_refused_one_no_later(machine, bot):
    discord = machine.discord
    discord.trouble("POST", f"/channels/{guild_id(0)}/", "hang")
    await confirmed(discord, "gm advance")
    await until(lambda: not discord.troubles)
    discord.trouble("POST", f"/channels/{guild_id(1)}/", (400, 200000), times=2)
    await confirmed(discord, "gm advance", guild=1)
    await until(lambda: len(discord.troubles) == 1)
    await confirmed(discord, "gm advance", guild=1)
    await until(lambda: "Month 2" in str(discord.posts))
    assert "refused it: Not today" in (await discord.ask("campaign show", guild=1)).text


async def test_a_gazette_waits_for_no_reply_and_is_posted_once(machine, bot, sql):
    discord = machine.discord
    question = await discord.ask("gm advance")
    discord.trouble("POST", "/callback", "hang")
    discord.trouble("POST", "/channels/", "drop late")
    await discord.press(question)
    await until(lambda: discord.posts)
    bot.kill()
    await machine.start()
    await until(lambda: not sql("SELECT * FROM gazette"))
    assert len(discord.posts) == 1


async def test_small_uploads_that_ask_for_gigabytes_are_refused(machine, bot):
    deep = "".join(f"k{line}{'.a' * 7000} = 1\n" for line in range(30)).encode()
    lists = gzip.compress(b"[" + b"[]," * 30_000_000 + b"[]]", 1)
    for command, file in [
        ("campaign rules", ("r.toml", deep)),
        ("campaign import", ("c.json.gz", lists)),
    ]:
        assert "cannot be used" in (await machine.discord.ask(command, guild=1, file=file)).text
    assert "goes hunting" in (await machine.discord.ask("hunt")).text


async def test_a_start_clears_what_a_kill_left_and_survives_a_failed_sync(machine, bot, sql):
    bot.kill()
    sql("INSERT INTO campaign (guild_id, name, discard_at) VALUES (1, '', 9999999999)")
    partial = machine.folder / "backups" / ".partial-x"
    partial.mkdir(parents=True)
    (partial / "equerry.db").write_bytes(random.randbytes(4096))
    machine.discord.trouble("PUT", "/commands", (503, 0))
    await machine.start()
    await until(lambda: machine.discord.syncs == 2 and len(sql("SELECT * FROM campaign")) == 1)
    assert not partial.exists()


async def test_a_revoked_token_is_one_sentence(machine, bot):
    await until((machine.folder / "equerry.db.health").exists)
    await machine.discord.sockets[0].close(code=4004)
    assert await bot.wait() == 1
    assert "Traceback" not in machine.log.read_text()
    assert machine.log.read_text().splitlines()[-1].startswith("Discord refused DISCORD_TOKEN")


async def test_the_demo_survives_a_windows_console(machine):
    settings = {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)}
    demo = await machine.spawn("demo", "--tour-only", **settings)
    assert b"Doctor Creed wins" in (await demo.communicate())[0]
    assert demo.returncode == 0
