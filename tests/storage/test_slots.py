"""Heavy work is bounded, and servers take turns at it."""

import asyncio
import threading
from datetime import UTC, datetime

import pytest

from db.database import STUDIES, open_database
from db.slots import Slots, working_for
from game.core.engine import Game
from game.core.request import Request
from game.features import FEATURES
from rules.errors import Refusal
from tests.loopback import until


@pytest.fixture
async def game(tmp_path, empty_database):
    path = tmp_path / "equerry.db"
    path.write_bytes(empty_database)
    async with open_database(path) as database:
        yield Game(database, FEATURES)


def start(server, work):
    with working_for(server):
        return asyncio.create_task(work)


def asked_by(member, guild=1):
    return Request(str(member), datetime.now(UTC), guild)


async def test_servers_are_served_in_turn():
    slots = Slots(1)
    served = []

    async def job(server):
        async with slots.taken():
            served.append(server)
            await asyncio.sleep(0)

    await asyncio.gather(*(start(server, job(server)) for server in [1, 1, 1, 1, 2, 2, 3]))
    assert served == [1, 2, 3, 1, 2, 1, 1]


async def test_a_job_that_is_cancelled_leaves_its_slot_or_its_place_in_the_queue():
    slots = Slots(1)

    async def job(seconds):
        async with slots.taken():
            return await asyncio.sleep(seconds, "done")

    abandoned = [start(server, job(3600)) for server in (1, 1, 2)]
    later = [start(server, job(0)) for server in (1, 2)]
    await asyncio.sleep(0)
    for each in abandoned:
        each.cancel()
    assert await asyncio.gather(*later) == ["done", "done"]


async def test_only_a_few_studies_run_at_once_and_one_for_each_server(game):
    begun = []
    may_end = threading.Event()

    def reading(server):
        def read(reader):
            begun.append(server)
            may_end.wait(30)

        return game.database.study(read)

    servers = [1] * 10 + [2, 3, 4, 5]
    studies = [start(server, reading(server)) for server in servers]
    await until(lambda: len(begun) >= STUDIES)
    assert await game.database.look(lambda reader: reader.value("SELECT 7")) == 7
    assert sorted(begun) == [1, 2, 3]
    may_end.set()
    await asyncio.gather(*studies)
    assert sorted(begun) == servers


async def test_those_who_wait_together_share_a_study_but_never_one_that_has_begun(game):
    readings = []
    may_end = threading.Event()

    def read(scene, month):
        readings.append((scene.campaign.guild_id, month))
        may_end.wait(30)
        return len(readings)

    first = start(1, game.study_together(asked_by(0), read, 1))
    await until(lambda: readings)
    others = [start(1, game.study_together(asked_by(member), read, 1)) for member in range(1, 6)]
    others.append(start(1, game.study_together(asked_by(6), read, 2)))
    await asyncio.sleep(0)
    may_end.set()
    assert await asyncio.gather(first, *others) == [1, 2, 2, 2, 2, 2, 3]
    assert readings == [(1, 1), (1, 1), (1, 2)]


async def test_servers_never_share_a_study(game):
    def whose(scene):
        return scene.campaign.guild_id

    studies = [start(guild, game.study_together(asked_by(1, guild), whose)) for guild in (1, 2)]
    assert await asyncio.gather(*studies) == [1, 2]


async def test_a_shared_refusal_reaches_everybody(game):
    def refuse(scene):
        raise Refusal("Not yet.")

    studies = [game.study_together(asked_by(member), refuse) for member in range(3)]
    refusals = await asyncio.gather(*studies, return_exceptions=True)
    assert [each.cause for each in refusals] == ["Not yet."] * 3
