"""Databases to measure on. One campaign is really played, and then copied into every server."""

import asyncio
import random
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import count

from db.database import open_database
from db.kinds import BY_NAME
from game.campaign import campaign
from game.characters import character
from game.checks import hunt_and_ride
from game.core.engine import Game
from game.core.files import MB
from game.core.intents import SetUp
from game.core.request import Request
from game.features import FEATURES
from game.month import ending
from game.post import orders
from game.stable import stable
from game.transfer import archive
from tests.loopback import ADMIN, guild_id

CHARACTERS = 20

_COPIED = {
    "action": "number, interaction_id + (n << 32), kind, summary, actor, at, month, secret, "
    "entered, undoes",
    "change": "action, kind, subject, faces, record",
    **dict.fromkeys(BY_NAME, "id, state"),
}
_interactions = count(1)  # shared, as a file that is opened again refuses a repeat


def player(number):
    return ADMIN + 1 + number


async def build(path, guilds, actions):
    """Each server gets CHARACTERS characters and `actions` actions, in the pace `free`."""
    async with playing(path) as play:
        await play(0, campaign.set_up, settings(pace="free"))
        for number in range(CHARACTERS):
            await play(number, character.create, f"Hunter {number}")
        for start in range(CHARACTERS, actions, 100):
            numbers = range(start, min(actions, start + 100))
            hunts = [
                play(number % CHARACTERS, go_out, "hunting", reason="boar") for number in numbers
            ]
            await asyncio.gather(*hunts)
    _copy(path, guilds)


async def build_club(path, players):
    """One campaign, in which every player has a character and a mount."""
    async with playing(path) as play:
        await play(0, campaign.set_up, settings(pace="free"))
        for number in range(players):
            await play(number, character.create, f"Hunter {number}")
            await play(number, stable.buy, "Bess", "purebred")


async def build_by_post(path, characters, months):
    """The first server's characters each have four repeating orders. The second has a hunter."""
    async with playing(path) as play:
        await play(0, campaign.set_up, settings(pace="orders"))
        await play(0, campaign.set_up, settings(pace="free"), guild=1)
        await play(0, character.create, "Hunter 0", guild=1)

        async def enrol(number):
            await play(number, character.create, f"Hunter {number}")
            for ability in ("hunting", "equestrian") * 2:
                await play(number, go_out, ability)
            await play(number, orders.repeat, on=True, who=None)

        await asyncio.gather(*map(enrol, range(characters)))
        for month in range(1, months + 1):
            await play(0, ending.advance, month)
    forget_gazettes(path)


def forget_gazettes(path):
    """Leave the database as if every Gazette had been posted."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM gazette")


@asynccontextmanager
async def playing(path):
    """Open a database, and give a function that plays one turn as a numbered player."""
    rng = random.Random(1)
    async with open_database(path) as database:
        game = Game(database, FEATURES, source=lambda sides: rng.randint(1, sides))

        def play(number, act, *arguments, guild=0, **options):
            request = Request(
                str(player(number)),
                datetime.now(UTC),
                guild_id(guild),
                is_admin=True,
                interaction=next(_interactions),
            )
            return game.play(request, act, *arguments, **options)

        yield play


async def exported(path):
    """The first server's campaign, as a file to upload."""
    async with open_database(path) as database:
        request = Request(str(ADMIN), datetime.now(UTC), guild_id(0), is_admin=True)
        file = (await Game(database, FEATURES).study(request, archive.export, 10 * MB)).file
    return file.name, file.content


def settings(pace):
    return SetUp(name=None, gm_role=None, gazette=None, pace=pace)


def go_out(turn, ability, reason=None):
    return hunt_and_ride.go(
        turn, ability, reason=reason, who=None, entered_dice=None, secret=False, book=False
    )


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
