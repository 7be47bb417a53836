"""The first release's functions for playing and running a campaign."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from db import states
from db.connection import finished
from game.admin import schedule
from game.core import kept_dice
from game.core.engine import Game
from game.core.files import decode
from game.core.intents import ImportRoster
from game.core.outcomes import Outcome
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.ledger.undo import undo
from game.play import orders, resolution
from game.transfer import roster, spreadsheet
from game.transfer.workbook import Workbook
from rules.book.rulebook import Rulebook
from rules.reading.deadlines import read_deadline
from rules.reading.headers import HEADER_WITHIN, Grid
from rules.reading.roster import find_header
from rules.reading.roster_rows import Roster, RosterRow
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount
from rules.sheet.needs import Season

ABSENT_PAGE = 25
HOW_TO_START = "Start with /character create, and then try /hunt."
MAX_SHEETS = 10


def read_moment(typed: str, now: datetime) -> datetime:
    """The time is on the wall clock of `now`'s zone, and has no zone of its own."""
    return read_deadline(typed, now).moment.astimezone(now.tzinfo).replace(tzinfo=None)


async def set_schedule(
    game: Game,
    request: Request,
    every_days: int | None,
    first: str | None,
    timezone: str | None,
    off: bool,
) -> schedule.Timetable:
    return await game.play(request, schedule.change, every_days, first, timezone, off)


async def ask_to_undo(turn: Turn, number: int | None) -> Outcome:
    with _confirming(turn, is_confirming=False):
        return await undo(turn, number)


async def take_in(turn: Turn, rows: Sequence[RosterRow]) -> Outcome:
    with _confirming(turn, is_confirming=True):
        return await roster.take_in(turn, ImportRoster(tuple(rows)))


@contextmanager
def _confirming(turn: Turn, is_confirming: bool) -> Iterator[None]:
    """One function now both asks and acts. The first release had one for each."""
    was_confirming = turn.is_confirming
    shown = turn.shown
    turn.is_confirming = is_confirming
    turn.shown = None
    try:
        yield
    finally:
        turn.is_confirming = was_confirming
        turn.shown = shown


async def resolve(turn: Turn, living: Sequence[Character]) -> None:
    stables = await states.stables(turn.reader, turn.campaign.id)
    await resolution.carry_out_orders(turn, living, stables, await kept_dice.recall(turn))


@dataclass
class _RulesAlone:
    """In place of a scene. The first release judged an order without looking at the stable."""

    rulebook: Rulebook
    season: Season = field(default_factory=Season)

    async def stable(self, character: Character) -> list[Mount]:
        return []


def require_bookable(rulebook: Rulebook, character: Character, order: Order) -> Character:
    scene = cast("Scene", _RulesAlone(rulebook))
    return finished(orders.require_bookable(scene, character, order))


def parse(rulebook: Rulebook, content: bytes) -> Roster:
    return spreadsheet.parse(rulebook, None, content)


def to_grid(rulebook: Rulebook, content: bytes) -> Grid:
    """Of the worksheets or the separators, take the one that yields the best header."""
    parse(rulebook, content)  # It refuses a file that is damaged or too large.
    grids: list[Grid]
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        book = Workbook(content)
        grids = [each.grid for each in map(book.sheet, book.visible[:MAX_SHEETS]) if each]
    else:
        text = decode(content)
        grids = [
            [*csv.reader(io.StringIO(text, newline=""), delimiter=separator)]
            for separator in spreadsheet.SEPARATORS
        ]
    return max(grids, key=lambda grid: find_header(rulebook, grid[:HEADER_WITHIN])[0], default=[])
