import asyncio
import gc
import logging
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from cogs.checks import tellings
from cogs.delivery import fallback
from db.database import open_database
from game.core import worker
from tests import forks
from tests.club import club_at
from tests.company.helpers import CHAPTER

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=5, help="how often the crash test kills the bot")


def pytest_collection_finish():
    # Otherwise the collector walks every imported module, again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def forked_workers(monkeypatch):
    """An upload's process is forked. In tests/process, the program starts it as in production."""
    if sys.platform == "linux":
        forking = SimpleNamespace(**vars(subprocess) | {"Popen": forks.Worker})
        monkeypatch.setattr(worker, "subprocess", forking)


@pytest.fixture(autouse=True)
def nothing_heard():
    """Every test's campaign is number 1, and must not remember another's tellings."""
    tellings._heard.cache_clear()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """The bytes of a new database, since the migrations take as long as many a test."""
    path = tmp_path_factory.mktemp("empty") / "equerry.db"

    async def create():
        async with open_database(path):
            pass

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # beside the tests' loop
        runner.run(create())
    return path.read_bytes()


@pytest.fixture
async def club(tmp_path, caplog, empty_database):
    """A test that expects a fault in the log must clear it."""
    (tmp_path / "equerry.db").write_bytes(empty_database)
    async with club_at(tmp_path / "equerry.db") as club:
        yield club
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [each for each in records if each.levelno >= logging.ERROR] == []
    if not club.expects_rejections:  # or the fallback would hide a reply that breaks a limit
        assert [each for each in records if each.name == fallback.log.name] == []


@pytest.fixture
async def robert(club):
    """Ann, who plays Sir Robert: 5 in every ability, and 300 Crowns."""
    await club.create("Sir Robert", club.ann)
    return club.ann


@pytest.fixture
async def trio(club):
    """Ann plays Anne, Bob plays Basil and Cat plays Cecil, each with 5 in everything."""
    await club.house_rules(CHAPTER)
    for name, member in (("Anne", club.ann), ("Basil", club.bob), ("Cecil", club.cat)):
        await club.create(name, member)
    return club


@pytest.fixture
async def by_post(trio):
    await trio.pace("orders")
    return trio
