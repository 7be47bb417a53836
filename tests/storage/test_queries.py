import asyncio
import re
import threading
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from itertools import count

import pytest

from db import campaigns, ledger
from db.connection import Connection, Reader
from db.database import open_database
from db.errors import BrokenConstraint
from game.campaign import campaign
from game.characters import character
from game.checks import hunt_and_ride
from game.core.engine import Game
from game.core.intents import SetUp
from game.core.request import Request
from game.features import FEATURES
from rules.errors import Refusal
from tests.club import ScriptedDice

# Older versions of SQLite write "SCAN TABLE name" and "SCAN SUBQUERY 1".
TABLE_SCAN = re.compile(r"SCAN (?!(TABLE )?(json_each|caller)|\(subquery|SUBQUERY|CONSTANT)")


async def test_no_common_command_scans_a_table(club, robert, monkeypatch):
    await club.env.bot.clock.stop()  # whose rounds are no command's
    queries = []
    rows = Reader.rows

    def noting(reader, sql, *values):
        queries.append((sql, values))
        return rows(reader, sql, *values)

    monkeypatch.setattr(Reader, "rows", noting)
    for command in (
        "hunt",
        "ride",
        "character sheet",
        "character history",
        "standings",
        "fairness",
    ):
        await robert.does(command)
    await robert.suggestions("hunt", "character")
    await robert.suggestions("ride", "mount")
    await club.gm.does("gm log")
    await club.gm.does("gm undo")
    assert len(queries) > 20
    for sql, values in queries:
        for *_, step in club.sql(f"EXPLAIN QUERY PLAN {sql}", *values):
            assert not TABLE_SCAN.match(step), (step, sql)


async def test_commands_that_share_a_commit_fail_alone(club):
    def refused(transaction):
        campaigns.found(transaction, 1, 0, "Refused")
        raise Refusal

    def broken(transaction):
        campaigns.found(transaction, 2, 0, "Half done")
        transaction.write("UPDATE campaign SET month = 0")

    database = club.game.database
    outcomes = await asyncio.gather(
        database.transact(refused),
        database.transact(broken),
        database.transact(campaigns.found, 3, 0, "Sound"),
        return_exceptions=True,
    )
    assert list(map(type, outcomes)) == [Refusal, BrokenConstraint, type(None)]
    assert club.sql("SELECT name FROM campaign WHERE guild_id < 9") == [("Sound",)]


@pytest.mark.parametrize(
    "edit", ["'$.crowns', -1", "'$.scores.hunting', 1001", "'$.status', 'ill'"]
)
async def test_the_schema_holds_the_bounds_too(club, robert, edit):
    with pytest.raises(Exception, match="CHECK constraint"):
        club.sql(f"UPDATE character SET state = json_set(state, {edit})")


def create(name):
    return partial(character.create, name=name)


def hunt(name=None):
    return partial(
        hunt_and_ride.go,
        ability="hunting",
        reason=None,
        who=name,
        entered_dice=None,
        secret=False,
        book=False,
    )


def free_the_pace(turn):
    return campaign.set_up(turn, SetUp(name=None, gm_role=None, gazette=None, pace="free"))


OPENING = [("1", create("Anne")), ("2", create("Bertie"))]
RUSH = [
    ("1", hunt()),
    ("2", hunt()),
    ("2", hunt("Anne")),
    ("1", hunt()),
    ("1", hunt()),
    ("1", hunt()),
    ("2", create("Clara")),
    ("2", hunt()),
    ("1", free_the_pace),
    ("1", hunt()),
]


async def ledger_after(path, *batches):
    """Play each batch's commands at the same time, and return the ledger that they leave."""
    now = datetime(2026, 1, 1, tzinfo=UTC)
    interactions = count(1)
    async with open_database(path) as database:
        game = Game(database, FEATURES, source=ScriptedDice())

        async def play(member, act):
            request = Request(member, now, 1, is_admin=True, interaction=next(interactions))
            with suppress(Refusal):
                await game.play(request, act)

        for batch in batches:
            await asyncio.gather(*(play(member, act) for member, act in batch))
        return await database.look(lambda reader: list(ledger.everything(reader, 1)))


async def test_a_shared_commit_gives_what_one_command_at_a_time_would(tmp_path):
    apart = await ledger_after(tmp_path / "apart", *([each] for each in OPENING + RUSH))
    together = await ledger_after(tmp_path / "together", *([each] for each in OPENING), RUSH)
    assert len(apart) == 10
    assert apart == together


async def test_a_batch_is_one_hop_and_reads_its_own_writes(club, monkeypatch):
    hops = []
    call = Connection.call

    def noting(*args):
        hops.append(args)
        return call(*args)

    monkeypatch.setattr(Connection, "call", noting)

    def work(transaction):
        transaction.write("UPDATE campaign SET name = name || '!'")
        return threading.current_thread(), transaction.value("SELECT name FROM campaign")

    results = await asyncio.gather(*(club.game.database.transact(work) for _ in range(3)))
    assert [name for _, name in results] == ["The Club!", "The Club!!", "The Club!!!"]
    assert threading.current_thread() not in dict(results)
    assert len(hops) == 1
