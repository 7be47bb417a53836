"""Who may use each control, and a campaign in which every one of them has something to do."""

import sqlite3
import zlib
from contextlib import asynccontextmanager, closing
from enum import Enum, auto
from importlib import import_module
from pathlib import Path

from cogs.kit.verbs import Verb
from tests.club import club_at
from tests.controls import send_control


class Right(Enum):
    BLANK_FORM = auto()  # opens for anybody at all, as rights are checked when it comes back
    ANYBODY = auto()  # in the server; it shows what is public, or acts for one's own character
    PLAYER = auto()  # Sir Robert's, or a GM
    HOST = auto()  # Sir Robert's player, as he gives the dinner, or a GM
    GM = auto()
    ASKED = auto()  # the member to whom the question was put, and not even a GM
    AUTHOR = auto()  # the member who sent the piece, and not even a GM


BLANK_FORM, ANYBODY, PLAYER, HOST, GM, ASKED, AUTHOR = Right

# What `_set_the_stage` makes, by id.
ROBERT, BERTIE, UNLINKED = 1, 2, 3
BESS, DOBBIN, LENT = 1, 2, 3
ENTERED, EMPTY = 1, 2  # races
CALL_TO_ALL, CALL_TO_ROBERT = 1, 2
PARTY = 1
DINNER, MATCH = 1, 2  # gatherings
PIECE = 1
MONTH = 2
# These two stand for values that are known only when the control is sent.
QUESTION = object()
SENDER = object()

CHAPTER = """
[positions.whites]
open = true
seats = 1
[positions.boodles]
open = true
crowns = -5
[pursuits.faro]
roll = "1d20"
outcomes = [{ up_to = 10, crowns = -9 }, { crowns = "1d20" }]
[pursuits.dinner]
guests = 4
outcomes = [{ social_points = "1d6" }]
[pursuits.match]
rival = true
check = "equestrian"
most_stake = 10
"""
FARO = "faro/0//pursuit"

SET_UP_ALREADY = (
    "This campaign has been set up already. Its settings change with `/campaign setup`. "
    "Tap “Panel”."
)
ORDER = "elope"
SEAL = zlib.crc32(f"{MONTH} {ORDER}".encode())
ANNS_SECRETS = (ORDER, "unicorn", "scandal")  # an order in words, a secret roll, unread press
GMS_SECRETS = ("Kitty", "jilted", "Quentin")  # a private field, a ruling, a roster's player


class Row:
    """A control's id holds the `values`. `notice` is for one whose success is plain words.

    `given` takes the club, and sets up whatever the control needs beyond the common stage.
    """

    def __init__(self, verb, right, *values, choice=None, form=None, notice=None, given=None):
        self.given = given
        self.verb = verb
        self.right = right
        self.values = values
        self.choice = choice
        self.form = form
        self.notice = notice

    def __str__(self):
        parts = [self.verb.name, *self.values, self.choice, *(self.form or ())]
        return "-".join(str(each) for each in parts if isinstance(each, str | int))


def every_row():
    """Gather the rows that each room keeps in its `rights.py`."""
    files = sorted(Path(__file__).parent.glob("*/rights.py"))
    return [row for file in files for row in import_module(f"tests.{file.parent.name}.rights").ROWS]


class Stage:
    """Ann plays Sir Robert, Bob plays Bertie, and Cat plays nobody.

    The outsider is an admin of another server.
    """

    def __init__(self, club, outsider, campaign, question, kept):
        self.club = club
        self.outsider = outsider
        self.campaign = campaign
        self.question = question
        self._kept = kept
        self.keep()

    async def send(self, member, row):
        if row.given and not self._is_prepared:
            await row.given(self.club)
            self._is_prepared = True
            self._rows_before = self._rows()
        known = {QUESTION: self.question, SENDER: member}
        values = [known.get(each, each) for each in row.values]
        choice = known.get(row.choice, row.choice)
        return await send_control(
            member, row.verb, self.campaign, *values, choice=choice, form=row.form
        )

    def keep(self):
        """Make the database as it is now the one that `restore` brings back."""
        with self._connection() as live:
            live.backup(self._kept)
        self._kept_rows = self._rows()
        self.restore()

    def restore(self):
        with self._connection() as live:
            self._kept.backup(live)
        self._is_prepared = False
        self._rows_before = self._kept_rows

    @property
    def is_unchanged(self):
        return self._rows() == self._rows_before

    def _rows(self):
        with self._connection() as live:
            return list(live.iterdump())

    def _connection(self):
        return closing(sqlite3.connect(self.club.game.database.path))


@asynccontextmanager
async def stage_at(path):
    async with club_at(path) as club:
        campaign, question = await _set_the_stage(club)
        outsider = (await club.elsewhere()).admin
        with closing(sqlite3.connect(":memory:")) as kept:
            yield Stage(club, outsider, campaign, question, kept)


async def _set_the_stage(club):
    ann = club.ann
    gm = club.gm
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    await club.create("Sir Robert", ann, crowns=2000)
    await club.create("Bertie", club.bob)
    await (await club.import_roster("name,player\nCecil,Quentin\nDigby,Quentin Two")).confirm()
    await gm.does(
        "character set", character="Sir Robert", field="Love", value="Kitty", private=True
    )
    await club.house_rules(CHAPTER)
    await ann.does("position", position="boodles")
    await club.pace("orders")
    await ann.does("hunt", quarry="unicorn", secret=True)
    await club.gazette()
    await club.env.bot.clock.stop()  # so that only a control changes the database

    for name in ("Bess", "Dobbin", "Lent"):
        await ann.does("stable buy", name=name, quality="normal")
    await send_control(ann, Verb.LEND, campaign, ROBERT, LENT, choice=BERTIE)
    await gm.does("race open", name="Derby", rivals=2)
    await ann.does("race enter")
    await gm.does("race open", name="Oaks", rivals=2)
    await gm.does("gm call", ability="hunting")
    await gm.does("gm call", ability="hunting", character="Sir Robert")
    await gm.does("gm battle", deployment="siege")
    await send_control(ann, Verb.JOIN, campaign, PARTY, ROBERT, choice=0)
    for text in ("A scandal", "Another scandal"):
        await send_control(ann, Verb.PRESS, campaign, ROBERT, form={"text": text})
    await send_control(ann, Verb.WRITE, campaign, ROBERT, MONTH, 1, form={"text": ORDER})
    await send_control(gm, Verb.RULE, campaign, ROBERT, 1, SEAL, form={"line": "He is jilted"})
    await ann.does("do", pursuit="dinner", week=4)
    await send_control(gm, Verb.ATTEND, campaign, DINNER, "", choice=UNLINKED)
    await gm.does("do", pursuit="match", character="Digby", rival="Sir Robert", week=4)
    await ann("pay", to="Bert", crowns=1)
    ((question,),) = club.sql("SELECT id FROM question")
    return campaign, question
