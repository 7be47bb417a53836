"""Reads that wait together share a hop, and each still gets its own answer."""

import asyncio
import threading

import pytest

from db import campaigns
from db.database import MAX_BATCH, open_database
from rules.errors import Refusal


@pytest.fixture
async def database(tmp_path, empty_database):
    path = tmp_path / "equerry.db"
    path.write_bytes(empty_database)
    async with open_database(path) as opened:
        yield opened


def count_campaigns(reader):
    return reader.value("SELECT count(*) FROM campaign")


async def test_a_refused_read_fails_alone(database):
    def doubling(number):
        def read(reader):
            if number == 3:
                raise Refusal("Not three.")
            return reader.value("SELECT ? * 2", number)

        return read

    numbers = range(2 * MAX_BATCH + 1)
    answers = await asyncio.gather(
        *(database.look(doubling(number)) for number in numbers), return_exceptions=True
    )
    assert answers.pop(3).cause == "Not three."
    assert answers == [2 * number for number in numbers if number != 3]


async def test_a_read_sees_a_commit_that_was_made_during_an_earlier_read(database):
    has_begun = threading.Event()
    may_end = threading.Event()

    def slow(reader):
        count = count_campaigns(reader)
        has_begun.set()
        may_end.wait(30)
        return count

    earlier = asyncio.create_task(database.look(slow))
    await asyncio.to_thread(has_begun.wait, 30)
    await database.transact(campaigns.found, 1, campaigns.DEFAULT_PLACE, "The Season")
    later = asyncio.create_task(database.look(count_campaigns))
    await asyncio.sleep(0)
    may_end.set()
    assert (await earlier, await later) == (0, 1)


async def test_reading_leaves_the_log_free_to_be_emptied(database):
    await database.transact(campaigns.found, 1, campaigns.DEFAULT_PLACE, "The Season")
    assert await database.look(count_campaigns) == 1
    assert await database.empty_log()
