"""Who may use each control, and a campaign in which every one of them has something to do."""

import sqlite3
import zlib
from contextlib import asynccontextmanager, closing
from enum import Enum, auto

from cogs.kit.choices import ABOUT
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
    """A control's id holds the `values`. `notice` is for one whose success is plain words."""

    def __init__(self, verb, right, *values, choice=None, form=None, notice=None):
        self.verb = verb
        self.right = right
        self.values = values
        self.choice = choice
        self.form = form
        self.notice = notice

    def __str__(self):
        parts = [self.verb.name, *self.values, self.choice, *(self.form or ())]
        return "-".join(str(each) for each in parts if isinstance(each, str | int))


ROWS = [
    Row(Verb.CONFIRM, ASKED, QUESTION),
    Row(Verb.AMEND, ASKED, QUESTION, "columns"),
    Row(Verb.CANCEL, ASKED, QUESTION, notice="Cancelled. Nothing has changed."),
    Row(Verb.UNLINKED, GM, 0),
    Row(Verb.LINK, GM, UNLINKED, 0, choice=SENDER),
    Row(Verb.CAST, ANYBODY, "", 0),
    Row(Verb.HISTORY, ANYBODY, ROBERT, 0),
    Row(Verb.LOG, GM, 0, 0),
    Row(Verb.LOG, GM, ROBERT, 0),
    Row(Verb.ORDERS, GM, 0),
    Row(Verb.STANDINGS, ANYBODY, "crowns", 0),
    Row(Verb.RULES, ANYBODY, "Training"),
    Row(Verb.ENTER, ANYBODY, EMPTY),
    Row(Verb.ENTER, PLAYER, EMPTY, ROBERT, choice=DOBBIN),
    Row(Verb.WITHDRAW, ANYBODY, ENTERED),
    Row(Verb.RUN, GM, ENTERED),
    Row(Verb.SLIP, ANYBODY, ENTERED),
    Row(Verb.BACK, PLAYER, ENTERED, ROBERT, 0, choice=ROBERT),
    Row(Verb.STAKE, BLANK_FORM, ENTERED, ROBERT, ROBERT),
    Row(Verb.STAKE, PLAYER, ENTERED, ROBERT, ROBERT, form={"crowns": 5}),
    Row(Verb.RISKS, ANYBODY, PARTY),
    Row(Verb.RISKS, PLAYER, PARTY, choice=ROBERT),
    Row(Verb.JOIN, PLAYER, PARTY, ROBERT, choice=9),
    Row(Verb.LEAVE, PLAYER, PARTY, ROBERT),
    Row(Verb.RECRUITS, GM, PARTY, 0),
    Row(Verb.FIGHT, GM, PARTY),
    Row(Verb.CALL_OFF, GM, PARTY),
    Row(Verb.PLAY, ANYBODY),
    Row(Verb.PLAY, PLAYER, ROBERT),
    Row(Verb.PLAY, PLAYER, ROBERT, "more"),
    Row(Verb.PLAY, ANYBODY, 0, f"race/{ENTERED}"),
    Row(Verb.CARD, PLAYER, ROBERT, 0, choice=1),
    Row(Verb.CREATE, BLANK_FORM),
    Row(Verb.CREATE, ANYBODY, form={"name": "Newcomer"}),
    Row(Verb.GO, PLAYER, ROBERT, "hunting/0/"),
    Row(Verb.LESSONS, PLAYER, ROBERT),
    Row(Verb.TRAIN, PLAYER, ROBERT, 0, choice="hunting/1/"),
    Row(Verb.ODDS, ANYBODY, ROBERT, "hunting"),
    Row(Verb.CARD, ANYBODY, choice=f"race/{ENTERED}"),
    Row(Verb.STABLE, ANYBODY, ROBERT),
    Row(Verb.BUY, BLANK_FORM, ROBERT, choice="inferior"),
    Row(Verb.BUY, PLAYER, ROBERT, "inferior", form={"name": "Nag"}),
    Row(Verb.MOUNT, PLAYER, ROBERT, "choose", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, ROBERT, "sell", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, BERTIE, "sell", choice=LENT),  # the borrower may not sell it
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=DOBBIN),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=LENT),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=f"lend/{DOBBIN}"),
    Row(Verb.MOUNT, PLAYER, ROBERT, "loan", choice=f"recall/{LENT}"),
    Row(Verb.OTHERS, PLAYER, ROBERT, 0, 0),
    Row(Verb.LEND, PLAYER, ROBERT, DOBBIN, choice=BERTIE),
    Row(Verb.PAY, BLANK_FORM, ROBERT, choice=BERTIE),
    Row(Verb.PAY, PLAYER, ROBERT, BERTIE, form={"crowns": 5}),
    Row(Verb.PLAN, ANYBODY, 0),
    Row(Verb.PLAN, PLAYER, ROBERT),
    Row(Verb.WEEK, BLANK_FORM, ROBERT, MONTH, 1, choice="in words"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 1, choice="nothing"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice="hunting/0/"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice=1),  # more choices
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 1, choice="edit words"),
    Row(Verb.WEEK, PLAYER, ROBERT, MONTH, 4, choice="why hunting/2/"),
    Row(Verb.REPEAT, PLAYER, ROBERT, 1, MONTH),
    Row(Verb.WRITE, PLAYER, ROBERT, MONTH, 4, form={"text": "Dine out"}),
    Row(Verb.AGAIN, PLAYER, ROBERT, MONTH),
    Row(Verb.REPEAT, PLAYER, ROBERT, 1),
    Row(Verb.SET_UP, GM, notice=SET_UP_ALREADY),
    Row(Verb.LAUNCH, GM, "orders", "town", notice=SET_UP_ALREADY),
    Row(Verb.LAUNCH, GM, "orders", "town", form={"days": 7}, notice=SET_UP_ALREADY),
    Row(Verb.CHASE, GM, MONTH),
    Row(Verb.DOCKET, GM),
    Row(Verb.CASE, GM, choice=f"{ROBERT}/1"),
    Row(Verb.RULE, GM, ROBERT, 1, SEAL, form={"crowns": 500}),
    Row(Verb.CONSEQUENCES, GM, choice=f"{ROBERT}/1"),
    Row(Verb.CONSEQUENCES, GM, f"{ROBERT}/1", SEAL, "others"),
    Row(Verb.DECREE, GM, f"{ROBERT}/1", SEAL, "gain", choice="whites"),
    Row(Verb.DECREE, GM, f"{ROBERT}/1", SEAL, "dies", "yes"),
    Row(Verb.BY_WEEK, GM, 1),
    Row(Verb.PURSUITS, PLAYER, ROBERT, MONTH, 0),
    Row(Verb.PURSUIT, PLAYER, ROBERT, MONTH, 0, 0, choice=f"{ABOUT}{FARO}"),
    Row(Verb.PURSUIT, PLAYER, ROBERT, MONTH, 4, 0, choice=FARO),
    Row(Verb.DO, PLAYER, ROBERT, MONTH, 0, FARO),
    Row(Verb.ARRANGE, PLAYER, ROBERT, "match/2///0", "rival", choice=BERTIE),
    Row(Verb.INVITE, PLAYER, ROBERT, MONTH, f"match/2//{BERTIE}/5"),
    Row(Verb.INVITATION, ANYBODY, DINNER, 0),
    Row(Verb.ATTEND, ANYBODY, DINNER, notice="Sir Robert is going to Dinner (Sir Robert) already."),
    Row(Verb.ATTEND, PLAYER, MATCH),
    Row(Verb.ATTEND, PLAYER, MATCH, "", ROBERT, choice=DOBBIN),
    Row(Verb.DECLINE, PLAYER, MATCH),
    Row(
        Verb.EXCUSE,
        ANYBODY,
        DINNER,
        notice="Sir Robert is the host. Tap More…, and then Call it off.",
    ),
    Row(Verb.BEGIN, HOST, DINNER, notice="Dinner (Sir Robert) is in week 4, when the month ends."),
    Row(Verb.DISBAND, HOST, DINNER),
    Row(Verb.TURN_AWAY, HOST, DINNER, choice=UNLINKED),
    Row(
        Verb.LEAST_LEVEL,
        HOST,
        DINNER,
        choice=2,
        notice="That gathering can ask no such Social Level of its guests.",
    ),
    Row(Verb.POSITIONS, PLAYER, ROBERT),
    Row(Verb.POSITION, PLAYER, ROBERT, choice="whites"),
    Row(Verb.TAKE, PLAYER, ROBERT, "whites", 0),
    Row(Verb.RESIGN, PLAYER, ROBERT, "boodles"),
    Row(Verb.HOLDERS, ANYBODY, 0, 0, 0),
    Row(Verb.ADVANCE, GM, MONTH, 0),
    Row(Verb.LATE_ORDER, GM, MONTH - 1),
    Row(Verb.GAZETTE, ANYBODY),
    Row(Verb.MINE, ANYBODY, MONTH - 1),
    Row(Verb.ROLLS, ANYBODY, MONTH - 1, 0),
    Row(Verb.PRESS, PLAYER, ROBERT),
    Row(Verb.PRESS, PLAYER, ROBERT, form={"text": "A denial"}),
    Row(Verb.REOPEN, PLAYER, "press", ROBERT),
    Row(Verb.REOPEN, GM, "rule", ROBERT, 1, SEAL),
    Row(Verb.SCREEN, ANYBODY, "history", ROBERT),
    Row(Verb.SCREEN, PLAYER, "lessons", ROBERT),
    Row(Verb.SCREEN, PLAYER, "orders", ROBERT),
    Row(Verb.SCREEN, ANYBODY, "stable", ROBERT),
    Row(Verb.ARTICLE, GM),
    Row(Verb.ARTICLE, GM, MONTH, 0, form={"text": "Hear ye"}),
    Row(Verb.PIECES, ANYBODY, 0),
    Row(Verb.RETRACT, AUTHOR, PIECE),
    Row(Verb.TRAY, GM, 0),
    Row(Verb.JUDGE, GM, PIECE, 1),
    Row(Verb.JUDGE, GM, PIECE, 0),
    Row(Verb.ANSWER, ANYBODY, CALL_TO_ALL),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ALL, choice=ROBERT),
    Row(Verb.ANSWER, PLAYER, CALL_TO_ROBERT),
    Row(Verb.ABSENT, GM, CALL_TO_ALL, 0),
    Row(Verb.CLOSE, GM, CALL_TO_ALL),
]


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

    def restore(self):
        with self._connection() as live:
            self._kept.backup(live)

    @property
    def is_unchanged(self):
        return self._rows() == self._kept_rows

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
