"""kill -9 under load. `make soak` runs the long form."""

import asyncio
import random
import re
import shutil
import sys
import time
from collections import Counter
from contextlib import suppress

from game.ledger.audit import audit
from tests.club import FIXTURES
from tests.loopback import ADMIN, ROOT, guild_id, until

GUILDS = range(3)  # the fourth server takes whole campaigns in
KILLS_ON_ONE_FILE = 50  # the audit after each kill replays the whole of it
MOST_ANSWERS = 100  # before a kill; counted and not timed, so that a slow machine plays as much
QUIET_EVERY = 8  # rounds; in a crowd, an import or an erasure seldom gets as far as its commit
RESTORE_EVERY = 4  # rounds
BACKUP = "backups/equerry-2026-01-01.db"
# No Crown then comes or goes, but with a new character.
CLOSED_ECONOMY = b"""
characters.allowance = 0
mounts.normal.price = 0
pursuits.stroll = { outcomes = [{ social_points = "1d6" }] }
pursuits.dinner = { guests = 4 }
pursuits.match = { rival = true, check = "equestrian", most_stake = 20 }
fixtures.cup = { months = ["February", "March", "May", "August"], rivals = 2 }
"""


def pytest_generate_tests(metafunc):
    if "kills" in metafunc.fixturenames:
        total = metafunc.config.getoption("kills")
        runs = range(0, total, KILLS_ON_ONE_FILE)
        metafunc.parametrize(
            ("seed", "kills"), [(n, min(KILLS_ON_ONE_FILE, total - n)) for n in runs]
        )


async def does(discord, command, member=ADMIN, **options):
    call = await discord.ask(command, member=member, **options)
    if "eq:confirm" in call.text:
        return await discord.tap(call, member=member)
    return call


def some_command(rng):
    who = {"character": rng.choice("AB")}
    return rng.choice(
        [
            *[("hunt", who)] * 3,
            *[("pay", who | {"to": rng.choice("AB"), "crowns": rng.randint(1, 30)})] * 2,
            ("stable buy", who | {"name": "Bess", "quality": "normal"}),
            ("stable sell", who | {"mount": "Bess"}),
            ("race open", {"name": "Derby", "rivals": 2, "at_month_end": rng.random() < 0.5}),
            ("race enter", who),
            *[("race bet", who | {"runner": rng.choice(["A", "Rival 1"]), "crowns": 7})] * 2,
            (rng.choice(["race run", "race cancel"]), {}),
            ("do", who | {"pursuit": "stroll"}),
            ("orders add", who | {"text": "White's"}),
            ("gm ruling", who | {"text": "Seen at cards", "social_points": 1}),
            rng.choice([("gm undo", {}), ("gm advance", {})]),
        ]
    )


async def play(discord, rng):
    command, options = some_command(rng)
    await does(discord, command, guild=rng.choice(GUILDS), **options)


async def fight(discord, rng):
    step = card = await discord.ask(
        "gm battle", guild=rng.choice(GUILDS), deployment="siege", modifier=20
    )
    for index, choice in [(1, None), (0, rng.choice("12")), (0, None)]:
        if step.messages[-1].get("components"):
            step = await discord.tap(step, index, choose=choice)
    await discord.tap(card, 2)


async def tap_verb(discord, call, verb):
    """Tap the first control of a verb, if the reply has one."""
    rows = call.messages[-1].get("components") or []
    verbs = [each["custom_id"].split(":")[1] for row in rows for each in row["components"]]
    return await discord.tap(call, verbs.index(verb)) if verb in verbs else call


async def sit_at_table(discord, rng):
    """A run of checks, a secret roll or an award."""
    guild = rng.choice(GUILDS)
    call = {"guild": guild, "ability": "hunting", "character": "A; B"}
    command, options, verbs = rng.choice(
        [
            ("gm call", call, ["next", rng.choice(["summon", "rest", "close"])]),
            ("gm call", call | {"secret": True}, [rng.choice(["reveal", "discard"]), "confirm"]),
            (
                "gm adjust",
                {"guild": guild, "character": "A; B", "field": "social", "change": "+1"},
                [],
            ),
            ("hunt", {"guild": guild, "character": "A"}, ["outing"]),
        ]
    )
    step = await discord.ask(command, **options)
    for verb in verbs:
        step = await tap_verb(discord, step, verb)


async def keep_company(discord, rng):
    guild = rng.choice(GUILDS)
    week = {"week": rng.randint(1, 4)} if guild else {}
    challenge = {"pursuit": "match", "rival": "B", "stake": rng.randint(1, 20)}
    options = rng.choice([challenge, challenge, {"pursuit": "dinner"}])
    step = await discord.ask("do", guild=guild, character="A", **options, **week)
    if "eq:attend" in step.text:
        step = await discord.tap(step, rng.choice([0, 0, 0, 1, 2]))
    if "eq:confirm" in step.text:
        await discord.tap(step)


async def import_something(discord, rng):
    if rng.random() < 0.6:
        roster = f"name,military\nA,{rng.randint(1, 9)}\nB,{rng.randint(1, 9)}".encode()
        await does(discord, "campaign import", guild=rng.choice(GUILDS), file=("r.csv", roster))
    else:
        await does(discord, "campaign delete", guild=len(GUILDS))
        await does(discord, "campaign import", guild=len(GUILDS), file=discord.export)


async def come_and_go(discord, rng):
    guest = rng.randrange(10**17, 10**18)
    step = await discord.ask(
        "character create", member=guest, guild=rng.choice(GUILDS), name=f"G{guest % 10**6}"
    )
    if "eq:confirm" in step.text:  # after an erasure, a GM gives the character
        await tap_verb(discord, await discord.tap(step, member=guest), "give")
    await does(discord, "privacy forget", member=guest)


async def finish_slow_deeds(discord, rng):
    """See an import and an erasure through, and return how long the next ones may take."""
    began = time.monotonic()
    await asyncio.gather(import_something(discord, rng), come_and_go(discord, rng))
    return time.monotonic() - began


async def back_up_and_restore(machine, rng):
    """Each is killed once at a random moment. Yield those that this caught at work."""
    began = time.monotonic()
    assert (await machine.equerry("backup", BACKUP))[0] == 0
    longest = time.monotonic() - began
    if await machine.cut_short("backup", BACKUP, seconds=rng.uniform(0, longest)):
        yield "backups cut short"
    assert audit(machine.folder / BACKUP).faults == []
    if await machine.cut_short("restore", BACKUP, seconds=rng.uniform(0, 1.5 * longest)):
        yield "restores cut short"
    if not machine.database.exists() or rng.random() < 0.5:
        status, output = await machine.equerry("restore", BACKUP)
        assert status == 0, output
        yield "restores"


async def keep_doing(deed, discord, rng):
    with suppress(ConnectionError):
        while True:
            await deed(discord, rng)


async def until_answered(discord, more):
    def answered():
        return sum(call.answered.is_set() for call in discord.calls.values())

    enough = answered() + more
    await until(lambda: answered() >= enough)


def check_acknowledged(calls, sql):
    """Every reply that gave an action's number, or promised an erasure, is borne out."""
    filed = dict(sql("SELECT interaction_id, number FROM action"))
    numbers = set(sql("SELECT guild_id, number FROM action JOIN campaign ON id = campaign_id"))
    actors = {actor for (actor,) in sql("SELECT DISTINCT actor FROM action")}
    for call in calls:
        member = call.payload["member"]["user"]["id"]
        if stamp := re.search(r'"footer": {"text": "[^"]*[Aa]ction (\d+)', call.text):
            if member == str(ADMIN):
                # A tap that rolls for both characters is filed under its second action.
                assert filed[int(call.payload["id"])] - int(stamp[1]) in (0, 1)
            else:  # an erasure takes the interaction's id too
                assert (int(call.payload["guild_id"]), int(stamp[1])) in numbers
            yield "actions"
        elif "You are forgotten" in call.text:
            assert member not in actors
            yield "erasures"
        elif "has moved in" in call.text:
            yield "whole imports"


def check_crowns(sql):
    for guild in GUILDS:
        here = f"JOIN campaign ON campaign.id = campaign_id WHERE guild_id = {guild_id(guild)}"
        purses = sql(f"SELECT json_extract(state, '$.crowns') FROM character {here}")
        stakes = sql(
            f"""SELECT json_extract(value, '$.crowns') FROM race, json_each(state, '$.bets')
            {here} AND status = 'open'"""
        )
        pledges = sql(
            f"""SELECT value FROM gathering, json_tree(state) {here}
            AND status = 'open' AND key = 'pledged'"""
        )
        assert sum(crowns for (crowns,) in purses + stakes + pledges) == 300 * len(purses)


async def test_every_acknowledged_action_survives_a_kill(machine, sql, seed, kills):
    rng = random.Random(seed)
    discord = machine.discord
    tally = Counter()
    process = await machine.start()
    for guild in GUILDS:
        await discord.ask("campaign setup", guild=guild, pace="orders" if guild else "free")
        await does(discord, "campaign rules", guild=guild, file=("r.toml", CLOSED_ECONOMY))
        for name in "AB":
            await discord.ask("character create", guild=guild, name=name, npc=True)
    await discord.ask("campaign export", format="json")
    discord.export = discord.last_file
    for number in range(kills):
        deeds = [fight, sit_at_table, keep_company, import_something, come_and_go]
        if number % QUIET_EVERY == QUIET_EVERY // 2:
            longest = await finish_slow_deeds(discord, rng)
            answers = 0
        else:
            deeds += [play] * 12
            longest = 0.2
            answers = rng.randint(0, MOST_ANSWERS)
        players = [asyncio.create_task(keep_doing(each, discord, rng)) for each in deeds]
        await until_answered(discord, answers)
        await asyncio.sleep(rng.uniform(0, longest))
        process.kill()
        await process.wait()
        for player in players:
            if player.done():
                player.result()
            player.cancel()
        calls = list(discord.calls.values())
        if number % RESTORE_EVERY == 1:
            tally.update([each async for each in back_up_and_restore(machine, rng)])
        # The program, and not this test, is the first to open the file after the kill.
        process = await machine.start()
        discord.calls.clear()
        tally.update(check_acknowledged(calls, sql))
        check_crowns(sql)
        assert audit(machine.database).faults == []
    assert tally["actions"] > 10
    assert (await machine.equerry("check"))[0] == 0
    assert "Traceback" not in machine.log.read_text()
    kinds = dict(sql("SELECT kind, count(*) FROM action GROUP BY kind"))
    ((kinds["fixtures"],),) = sql("SELECT count(*) FROM race WHERE state LIKE '%\"Cup\"%'")
    print(f"{kills} kills lost none of {dict(tally)}, in {kinds}")  # noqa: T201


async def test_a_kill_in_mid_migration_leaves_a_database_that_migrates(machine, sql):
    shutil.copy(FIXTURES / "release-1" / "equerry.sqlite", machine.database)
    before = sql("SELECT * FROM change")
    dying = f"""
import asyncio, os, pathlib
from db import database, migration
steps = migration.steps()
run = migration._run_step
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
