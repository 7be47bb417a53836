"""What each release stored must open whole. Never regenerate the files in tests/fixtures."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.club import club_at

RELEASES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)


async def assert_whole(club, release):
    assert await club.export("csv") == (release / "roster.csv").read_bytes()
    ledger = json.loads((release / "campaign.json").read_bytes())["ledger"]
    exported = json.loads(await club.export("json"))["ledger"]
    assert [each["summary"] for each in exported] == [each["summary"] for each in ledger]
    assert "Royal Ascot" in await club.ann("gazette")
    assert "Hunting: fox" in await club.gm("gm orders")
    assert "wins The Oaks" in await club.gm("race run")
    while club.states("character"):
        await club.gm.does("gm undo")


async def test_its_database(tmp_path, release):
    shutil.copy(release / "equerry.sqlite", tmp_path / "equerry.db")
    # simcord hands out the same ids each time: the server's should match, but no interaction's.
    with closing(sqlite3.connect(tmp_path / "equerry.db")) as connection, connection:
        connection.execute("UPDATE action SET interaction_id = -interaction_id")
        connection.execute("UPDATE question SET id = -id")
    async with club_at(tmp_path / "equerry.db") as club:
        await assert_whole(club, release)


async def test_its_export(club, release):
    await (await club.import_roster((release / "campaign.json").read_bytes(), "c.json")).confirm()
    await assert_whole(club, release)


async def test_its_rules_and_roster(club, release):
    await club.house_rules((release / "rules.toml").read_text(encoding="utf-8"))
    roster = (release / "roster.csv").read_bytes()
    await (await club.import_roster(roster)).confirm()
    assert await club.export("csv") == roster
