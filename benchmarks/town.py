"""Campaigns in mid-month, with the orders and invitations that a busy club would have sent."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from benchmarks.world import forget_gazettes, go_out, playing, settings
from db import states
from game.campaign import campaign, house_rules
from game.characters import character
from game.company import company
from game.company.company import Proposal
from game.core.intents import AdoptRules
from game.month import ending
from game.positions import positions
from game.pursuits import pursuits
from game.racing import race
from game.stable import stable
from rules.book.house_rules import NO_HOUSE_RULES, with_preset
from rules.errors import Refusal

SET = 10  # players who keep company with one another
MONTHS_PLAYED = 1  # from March, so that the month in hand is April, which has a fixture

_CLUB = "cocoa_tree"
_PURSUITS = ("faro", "court_player", "stand_master")


class Table(NamedTuple):
    name: str
    pace: str
    is_town: bool


TABLES = (
    Table("standard, live", "free", is_town=False),
    Table("standard, by post", "orders", is_town=False),
    Table("town, live", "monthly", is_town=True),
    Table("town, by post", "orders", is_town=True),
)


async def build_tables(path, players):
    """A server for each of TABLES. By post two weeks are booked, and in town dinners are open."""
    async with playing(path) as play_anywhere:
        for guild, table in enumerate(TABLES):
            play = partial(play_anywhere, guild=guild)
            is_by_post = table.pace == "orders"
            await _found(play, players, table.pace, table.is_town)
            for number in range(players if is_by_post else 0):
                await play(number, go_out, "hunting")
                await play(number, go_out, "equestrian")
            for host in range(0, players if table.is_town else 0, SET):
                await play(
                    host, company.invite, None, Proposal("dinner", 4 if is_by_post else None)
                )


async def copy_town(path, characters):
    """A town is slow to build, so one of each size is kept above the bots' folders."""
    source = path.parents[1] / f"town {characters}.db"
    if not source.exists():
        await _build_town(source, characters)
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(path)) as copy:
        original.backup(copy)


async def _build_town(path, characters):
    """The first server plays `town` by post, and its orders are in. The second has a hunter."""
    async with playing(path) as play:
        await _found(play, characters, pace="orders", is_town=True)
        await play(0, campaign.set_up, settings(pace="free"), guild=1)
        await play(0, character.create, "Hunter 0", guild=1)
        for month in range(1, MONTHS_PLAYED + 1):
            await _book_month(play)
            await play(0, ending.advance, month)
        await _book_month(play)
    forget_gazettes(path)


async def _found(play, players, pace, is_town):
    await play(0, campaign.set_up, replace(settings(pace), start="March 1793"))
    if is_town:
        town = AdoptRules(NO_HOUSE_RULES, with_preset(NO_HOUSE_RULES, "town"))
        await play(0, house_rules.adopt, town)
    for number in range(players):
        await play(number, character.create, f"Hunter {number}")
        await play(number, stable.buy, "Bess", "normal")


async def _book_month(play):
    living = await play(0, lambda turn: states.living(turn.reader, turn.campaign.id))
    races = await play(0, lambda turn: states.open_races(turn.reader, turn.campaign.id))
    players = [each.id - 1 for each in living]  # who were enrolled in order
    sets = [players[first : first + SET] for first in range(0, len(players), SET)]
    await asyncio.gather(*(_book_set(play, each, races) for each in sets))


async def _book_set(play, players, races):
    """A month for ten: three parties, a match, a duel, a race, and weeks spent alone."""

    async def attempt(number, act, *arguments):
        with suppress(Refusal):  # some cannot afford it, or have no week left
            return await play(number, act, *arguments)

    async def gather(pursuit, week, party, is_challenge=False):
        if len(party) < 2:
            return
        host, *guests = party
        proposal = Proposal(pursuit, week, rival=guests[0] + 1 if is_challenge else None)
        if invited := await attempt(host, company.invite, None, proposal):
            for guest in guests:
                await attempt(guest, company.attend, invited.card.gathering.id)

    for number in players:
        await attempt(number, positions.take, None, _CLUB)
    await gather("hunting_party", 1, players[:6])
    await gather("dinner", 2, players[4:])
    await gather("supper", 3, players[:4])
    await gather("pistols", 3, players[6:8], is_challenge=True)
    await gather("match", 3, players[8:], is_challenge=True)
    for number in players:
        await attempt(number, pursuits.do, _PURSUITS[number % len(_PURSUITS)])
        await attempt(number, go_out, "equestrian")
        await attempt(number, pursuits.do, "carouse")
    for fixture in races:
        await attempt(players[0], partial(race.enter, which=fixture.id))
