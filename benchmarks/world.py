"""Databases to measure on. One campaign is really played, and then copied into every server."""

import asyncio
import random
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import count

from db.database import open_database
from db.kinds import BY_NAME
from game.admin import calendar, campaign
from game.core.engine import Game
from game.core.files import MB
from game.core.intents import SetUp
from game.core.request import Request
from game.play import character, orders, outings, stable
from game.transfer import archive
from tests.loopback import ADMIN, guild_id

CHARACTERS = 20

_COPIED = {
    "action": "number, interaction_id + (n << 32), kind, summary, actor, at, month, secret, "
    "entered, undoes",
    "change": "action, kind, subject, faces, record",
    **dict.fromkeys(BY_NAME, "id, state"),
}


def player(number):
    return ADMIN + 1 + number


async def build(path, guilds, actions):
    """Each server gets CHARACTERS characters and `actions` actions, in the pace `free`."""
    hunt = (outings.go, "hunting", "boar", None, None, False, False)
    async with playing(path) as play:
        await play(0, campaign.set_up, SetUp(None, None, None, "free"))
        for number in range(CHARACTERS):
            await play(number, character.create, f"Hunter {number}", None, False, None)
        for start in range(CHARACTERS, actions, 100):
            numbers = range(start, min(actions, start + 100))
            await asyncio.gather(*(play(number % CHARACTERS, *hunt) for number in numbers))
    _copy(path, guilds)


async def build_club(path, players):
    """One campaign, in which every player has a character and a mount."""
    async with playing(path) as play:
        await play(0, campaign.set_up, SetUp(None, None, None, "free"))
        for number in range(players):
            await play(number, character.create, f"Hunter {number}", None, False, None)
            await play(number, stable.buy, "Bess", "purebred", None, None)


async def build_by_post(path, characters, months):
    """The first server's characters each have four standing orders. The second has one hunter."""
    async with playing(path) as play:
        await play(0, campaign.set_up, SetUp(None, None, None, "orders"))
        await play(0, campaign.set_up, SetUp(None, None, None, "free"), guild=1)
        await play(0, character.create, "Hunter 0", None, False, None, guild=1)

        async def enrol(number):
            await play(number, character.create, f"Hunter {number}", None, False, None)
            for ability in ("hunting", "equestrian") * 2:
                await play(number, outings.go, ability, None, None, None, False, False)
            await play(number, orders.repeat, True, None)

        await asyncio.gather(*map(enrol, range(characters)))
        for month in range(1, months + 1):
            await play(0, calendar.advance, month)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM gazette")  # as if posted


@asynccontextmanager
async def playing(path):
    """A function that plays one turn as a numbered player."""
    rng, interactions = random.Random(1), count(1)
    async with open_database(path) as database:
        game = Game(database, lambda sides: rng.randint(1, sides))

        def play(number, *act, guild=0):
            who = (str(player(number)), datetime.now(UTC), guild_id(guild))
            return game.play(Request(*who, is_admin=True, interaction=next(interactions)), *act)

        yield play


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
        for table, columns in _COPIED.items():
            connection.execute(
                f"""INSERT INTO {table} SELECT n, {columns}
                FROM copies CROSS JOIN {table} WHERE campaign_id = 1"""
            )
