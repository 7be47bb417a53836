import asyncio
import re

import pytest

from db import campaigns
from db.connection import Reader
from db.errors import BrokenConstraint
from rules.errors import Refusal


async def test_no_common_command_scans_a_table(club, robert, monkeypatch):
    queries, rows = [], Reader.rows

    async def noting(reader, sql, *values):
        queries.append((sql, values))
        return await rows(reader, sql, *values)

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
            assert not re.match(r"SCAN (?!json_each|\(subquery|CONSTANT)", step), (step, sql)


async def test_commands_that_share_a_commit_fail_alone(club):
    async def refused(transaction):
        campaigns.found(transaction, 1, 0, "Refused")
        raise Refusal

    def broken(transaction):
        campaigns.found(transaction, 2, 0, "Half done")
        transaction.write("UPDATE campaign SET month = 0")

    database = club.game.database
    outcomes = await asyncio.gather(
        database.transact(refused),
        database.write(broken),
        database.write(campaigns.found, 3, 0, "Sound"),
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
