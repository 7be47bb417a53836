"""Databases to measure on. One campaign is really played, and then copied into every server."""

import asyncio
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from db.database import open_database
from game.admin import campaign
from game.core.engine import Game
from game.core.files import MB
from game.core.intents import SetUp
from game.core.request import Request
from game.play import character, outings
from game.transfer import archive
from tests.loopback import ADMIN, guild_id

CHARACTERS = 20

_COPIED = {
    "action": "number, interaction_id + (n << 32), kind, summary, actor, at, month, secret, "
    "entered, undoes",
    "change": "action, kind, subject, faces, record",
}


def player(number):
    return ADMIN + 1 + number


async def build(path, guilds, actions):
    """Each server gets CHARACTERS characters and `actions` actions, in the pace `free`."""
    rng = random.Random(1)
    async with open_database(path) as database:
        game = Game(database, lambda sides: rng.randint(1, sides))

        def request(number):
            member = str(player(number % CHARACTERS))
            return Request(
                member, datetime.now(UTC), guild_id(0), is_admin=True, interaction=number + 1
            )

        await game.play(request(0), campaign.set_up, SetUp(None, None, None, "free"))
        for number in range(CHARACTERS):
            await game.play(
                request(number), character.create, f"Hunter {number}", None, False, None
            )
        for start in range(CHARACTERS, actions, 100):
            await asyncio.gather(
                *(
                    game.play(
                        request(number), outings.go, "hunting", "boar", None, None, False, False
                    )
                    for number in range(start, min(actions, start + 100))
                )
            )
    _copy(path, guilds)


async def exported(path):
    """The first server's campaign, as a file to upload."""
    async with open_database(path) as database:
        request = Request(str(ADMIN), datetime.now(UTC), guild_id(0), is_admin=True)
        file = (await Game(database).study(request, archive.export, 10 * MB)).file
    return file.name, file.content


def _copy(path, guilds):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n, guild)")
        connection.executemany(
            "INSERT INTO copies VALUES (?, ?)", [(n + 1, guild_id(n)) for n in range(1, guilds)]
        )
        connection.execute(
            """INSERT INTO campaign (id, guild_id, place_id, name, pace)
            SELECT n, guild, 0, 'The Club', 'free' FROM copies"""
        )
        for table, columns in _COPIED.items():  # the schema's triggers make the sheets
            connection.execute(
                f"""INSERT INTO {table} SELECT n, {columns}
                FROM copies CROSS JOIN {table} WHERE campaign_id = 1"""
            )
