"""Forgetting a member, in every server."""

import asyncio
import logging
import secrets
from dataclasses import replace
from datetime import datetime
from functools import partial

from db import campaigns, ledger, states
from db.backups import erasure_notes
from db.connection import Transaction
from db.errors import UnusableDatabase
from db.openings import Opening
from db.privacy import erasure, own_fields
from game.core import questions
from game.core.engine import Game, system_dice
from game.core.intents import Forget
from game.core.reports import Notice, Question, Stamp
from game.core.request import Request, by_the_bot
from game.core.turn import Turn
from game.features import FEATURES
from game.privacy import ties
from rules.names import some_of

PATIENCE = 300  # seconds for which a long export or backup may keep old pages in the log

log = logging.getLogger(__name__)


async def ask_to_forget(game: Game, request: Request) -> Question:
    number = await game.database.transact(questions.put, request, campaign=None, intent=Forget())
    lines = (
        "Your Discord id leaves this bot's database, for every server. Your characters become "
        "NPCs, so that other people's races and history stay whole. "
        "The portrait and the about of each are erased. "
        "Their loans and their places as guests end.",
        "This cannot be undone, though a GM can hand a character back to you. "
        "For a copy of your data, use /privacy export first.",
    )
    return Question(number, "Forget you?", "Forget me", lines)


async def forget(game: Game, request: Request, question: int) -> Notice:
    member = request.member or ""
    search = partial(erasure.campaigns_naming, member=member)
    named_in = await game.database.study(search)

    def work(transaction: Transaction) -> tuple[set[str], list[Stamp]]:
        questions.take(transaction, request, question)
        outcome = erase_member(transaction, member, named_in, request.now)
        _note_for_restores(game, transaction, member)
        return outcome

    erased, stamps = await game.database.transact(work)
    await _empty_log(game)
    scan = partial(own_fields.is_any_in_file, game.database.path.absolute(), [member, *erased])
    is_left = await game.erasing_worker.call(scan)
    if is_left and not await game.database.study(search):  # or the member has played again
        await game.database.rebuild()
        await _empty_log(game)
    text = "You are forgotten. Any command that you use from now on is recorded afresh."
    return Notice(text, unsigned=tuple(stamps))


def erase_member(
    transaction: Transaction, member: str, named_in: list[int], now: datetime
) -> tuple[set[str], list[Stamp]]:
    """Erase a member. Return the texts that went with the id, and the actions that it took."""
    values: set[str] = set()
    stamps = []
    erasure.erase_questions(transaction, member)
    for campaign in named_in:
        stamps += _mark_ownerless(transaction, member, campaign, now)
        values |= own_fields.erase(transaction, campaign, member)
        erasure.erase(transaction, campaign, member, f"gone{secrets.token_hex(4)}")
    return values, stamps


def _note_for_restores(game: Game, transaction: Transaction, member: str) -> None:
    """The note is on the disk before the erasure is, so that no kill can part them."""
    mark = secrets.token_hex(16)
    erasure.keep_mark(transaction, mark)
    if game.store:
        try:
            erasure_notes.write(game.store, mark, member)
        except UnusableDatabase as error:  # which must not keep anybody from being forgotten
            log.error("An erasure could not be noted, so a restore would undo it. %s", error)


def _mark_ownerless(
    transaction: Transaction, member: str, number: int, now: datetime
) -> list[Stamp]:
    """GMs alone are told why. Others hear only what they lose, and the member is not pinged."""
    campaign = campaigns.get(transaction, number)
    played = states.played_by(transaction, number, member)
    if not (campaign and played):
        return []
    last_action = ledger.length(transaction, number)
    opening = Opening(campaign, last_action, active=None, applied_as=None)
    turn = Turn(transaction, by_the_bot(campaign, now), opening, system_dice, FEATURES)
    for character in played:
        ties.let_go(turn, character)
    for character in states.played_by(transaction, number, member):
        turn.draft.update(character, replace(character, is_ownerless=True))
    names = some_of([each.name for each in played])
    turn.record("orphan", f"The player of {names} asks to be forgotten", secret=True)
    turn.tell_of_weeks()
    return [
        replace(stamp, tidings=tuple(each for each in stamp.tidings if each.player != member))
        for stamp in turn.stamps
    ]


async def _empty_log(game: Game) -> None:
    for _ in range(PATIENCE * 10):
        if await game.database.empty_log():
            return
        await asyncio.sleep(0.1)
    log.warning("An erased id stays in the -wal file until another program stops reading it")
