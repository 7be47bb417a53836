"""Confirming or cancelling a question. A confirmed action is checked afresh."""

from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from db import purging
from db.connection import Transaction
from game.battle import battle
from game.campaign import campaign, house_rules
from game.characters import character, leaving, money
from game.company import company
from game.core import intents, questions
from game.core.engine import Game
from game.core.foretelling import Unforetold
from game.core.reports import Notice, Report
from game.core.request import Request
from game.core.turn import Turn
from game.history import undo
from game.lessons import lessons
from game.month import ending
from game.positions import positions
from game.post import planner
from game.privacy import forgetting
from game.pursuits import pursuits
from game.racing import bets
from game.roster import roster
from game.secrets import secrets
from game.stable import stable
from game.transfer import archive
from rules.errors import Refusal


async def ask_first(game: Game, unforetold: Unforetold) -> Report:
    return await game.database.transact(unforetold.ask)


async def cancel(game: Game, request: Request, question: int) -> Notice:
    def work(transaction: Transaction) -> int | None:
        intent = questions.take(transaction, request, question).intent
        if not isinstance(intent, intents.ImportArchive):
            return None
        purging.discard(transaction, intent.staged)
        return intent.staged

    discarded = await game.database.transact(work)
    return Notice("Cancelled. Nothing has changed.", discarded)


async def confirm(game: Game, request: Request, question: int, choice: str | None = None) -> Report:
    waiting = await game.database.look(questions.peek, request, question)
    if waiting.campaign is None:  # only an erasure spans campaigns
        return await forgetting.forget(game, request, question)
    request = replace(request, campaign=waiting.campaign)
    if choice:
        intent = (await game.database.study(questions.read, request, question)).intent
        if isinstance(intent, intents.ImportRoster):
            return await roster.amend(game, request, question, intent, choice)
    return await game.play(request, _answer, question, choice)


async def errand_of(game: Game, request: Request, question: int) -> tuple[str, int | None] | None:
    """The errand that a question has stopped, if it is of that sort, and its campaign."""
    with suppress(Refusal):  # which is told when the question is answered
        asked = await game.database.look(questions.read, request, question)
        if isinstance(asked.intent, intents.Repeat):
            return asked.intent.errand, asked.campaign
    return None


def rehearse(turn: Turn, intent: intents.Intent) -> None:
    """Do what a confirmation would, unless it is heavy work that can upset no week."""
    if not isinstance(intent, intents.Advance | intents.Delete | intents.ImportArchive):
        _carry_out(turn, intent)


def _answer(turn: Turn, question: int, choice: str | None) -> Report:
    turn.answered = questions.take(turn.transaction, turn.request, question)
    intent = turn.answered.intent
    shown = turn.answered.shown
    if isinstance(intent, intents.ImportRoster):
        shown = shown or "unknown"  # a roster can change too much to go ahead unseen
    if isinstance(intent, intents.AdoptRules) and choice:
        return house_rules.ask_to_adopt(turn, replace(intent, uses_fields=choice == "fields"))
    if isinstance(intent, intents.BookAgain) and choice:
        return planner.show(turn, intent.character)
    turn.is_confirming = True
    turn.shown = shown
    return _carry_out(turn, intent)


def _carry_out(turn: Turn, intent: intents.Intent) -> Report:  # noqa: C901 (a case for each)
    match intent:
        case intents.TakeCourse():
            return lessons.train_anyway(turn, intent)
        case intents.BookAgain():
            return planner.as_last_month(turn, intent.character, intent.month)
        case intents.Attend():
            return company.attend(turn, intent.gathering, who=intent.guest, mount=intent.mount)
        case intents.Begin():
            return character.create(turn, intent.name)
        case intents.Retire():
            return character.retire(turn, intent.character)
        case intents.Reveal():
            return secrets.reveal(turn, intent.secret)
        case intents.Advance():
            return ending.ask_to_advance(turn, intent.month)
        case intents.Undo():
            return undo.undo(turn, intent.action)
        case intents.SetUp():
            return campaign.apply_settings(turn, intent)
        case intents.AdoptRules():
            return house_rules.adopt(turn, intent)
        case intents.ImportRoster():
            return roster.take_in(turn, intent)
        case intents.ImportArchive():
            return archive.move_in(turn, intent)
        case intents.Delete():
            return campaign.delete(turn, intent.last_action)
        case intents.Pay():
            return money.pay(turn, intent.payee, intent.crowns, intent.reason, intent.payer)
        case intents.Sell():
            return stable.sell_mount(turn, intent.mount, asks=True)
        case intents.Stake():
            return bets.bet(turn, intent.race, intent.runner, intent.crowns, intent.backer)
        case intents.Fight():
            return battle.go_ahead(turn, intent)
        case intents.Kill():
            return leaving.kill(turn, intent.character, intent.cause)
        case intents.Pursue():
            return pursuits.settle(turn, intent)
        case intents.TakePosition():
            return positions.take(turn, intent.character, intent.position, by_gm=intent.by_gm)
        case intents.LeavePosition():
            return positions.leave(turn, intent.character, intent.position, by_gm=intent.by_gm)
        case intents.Repeat():
            raise Refusal("That question cannot be answered so.", "Run the command again.")
        case intents.Forget():
            raise AssertionError("an erasure belongs to no campaign")
        case _:
            assert_never(intent)
