import sqlite3
import sys
from contextlib import closing

import pytest

from tests.loopback import machine_in

collect_ignore_glob = [] if sys.platform == "linux" else ["*"]  # signals and resource limits


@pytest.fixture
async def machine(tmp_path):
    async with machine_in(tmp_path, guilds=4, shards=2, forks=True) as machine:
        yield machine


@pytest.fixture
def sql(machine):
    def query(text):
        with closing(sqlite3.connect(machine.database)) as connection, connection:
            return connection.execute(text).fetchall()

    return query


@pytest.fixture
async def bot(machine):
    """The running program, with one character in the pace `free`."""
    process = await machine.start()
    await machine.discord.ask("campaign setup", pace="free")
    await machine.discord.ask("character create", name="Anne", dice="1 1 1")
    return process
