"""Forgetting a member, in every server."""

import asyncio
import logging
import secrets
from dataclasses import replace
from functools import partial

from db import campaigns, erasure, ledger, own_fields, states
from db.connection import Transaction
from db.openings import Opening
from game.core import questions
from game.core.engine import Game, system_dice
from game.core.intents import Forget
from game.core.outcomes import Notice, Question
from game.core.request import Request, by_the_bot
from game.core.turn import Turn
from game.core.worker import Worker
from rules.names import some_of

PATIENCE = 300  # seconds for which a long export or backup may keep old pages in the log

log = logging.getLogger(__name__)


async def ask_to_forget(game: Game, request: Request) -> Question:
    async def work(transaction: Transaction) -> int:
        return questions.put(transaction, request, campaign=None, intent=Forget())

    lines = (
        "Your Discord id leaves this bot's database, for every server. Your characters become "
        "NPCs, so that other people's races and history stay whole. "
        "The portrait and the about of each are erased.",
        "This cannot be undone, though a GM can hand a character back to you. "
        "For a copy of your data, use /privacy export first.",
    )
    return Question(await game.database.transact(work), "Forget you?", "Forget me", lines)


async def forget(game: Game, request: Request, question: int) -> Notice:
    member = request.member or ""
    search = partial(erasure.campaigns_naming, member=member)
    named_in = await game.database.study(search)

    async def work(transaction: Transaction) -> set[str]:
        values: set[str] = set()
        await questions.take(transaction, request, question)
        erasure.erase_questions(transaction, member)
        for campaign in named_in:
            await _mark_ownerless(transaction, request, campaign)
            values |= own_fields.erase(transaction, campaign, member)
            erasure.erase(transaction, campaign, member, f"gone{secrets.token_hex(4)}")
        return values

    erased = await game.database.transact(work)
    await _empty_log(game)
    scan = partial(own_fields.is_any_in_file, game.database.path.absolute(), [member, *erased])
    is_left = await Worker(PATIENCE).call(scan)  # its own, so as not to wait for an import
    if is_left and not await game.database.study(search):  # or the member has played again
        await game.database.rebuild()
        await _empty_log(game)
    return Notice("You are forgotten. Any command that you use from now on is recorded afresh.")


async def _mark_ownerless(transaction: Transaction, request: Request, number: int) -> None:
    """GMs alone are told, since a player can gain new dice and a new purse by being forgotten."""
    campaign = await campaigns.get(transaction, number)
    played = await states.played_by(transaction, number, request.member or "")
    if campaign and played:
        last_action = await ledger.length(transaction, number)
        opening = Opening(campaign, last_action, active=None, applied_as=None)
        turn = Turn(transaction, by_the_bot(campaign, request.now), opening, system_dice)
        for character in played:
            turn.draft.update(character, replace(character, is_ownerless=True))
        turn.record(
            "orphan",
            f"The player of {some_of([each.name for each in played])} asks to be forgotten",
            secret=True,
        )


async def _empty_log(game: Game) -> None:
    for _ in range(PATIENCE * 10):
        if await game.database.empty_log():
            return
        await asyncio.sleep(0.1)
    log.warning("An erased id stays in the -wal file until another program stops reading it")
