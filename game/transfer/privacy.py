"""A member's own data, in every server: handing it over, and forgetting the member."""

import asyncio
import secrets
from dataclasses import replace

from pydantic_core import to_json

from db import campaigns, erasure, ledger, states
from db.actions import Action
from db.campaigns import Campaign
from db.connection import Reader, Transaction, snapshot
from game.core import questions
from game.core.engine import Game
from game.core.files import fitted
from game.core.intents import Forget
from game.core.outcomes import Download, File, Notice, Question
from game.core.request import Request
from rules.character import Character
from rules.orders import Sealed
from rules.patches import Document


async def export(game: Game, request: Request, upload_limit: int) -> Download:
    member = request.member or ""
    async with snapshot(game.database.path) as reader:
        named_in = await erasure.campaigns_naming(reader, member)
        found = [await campaigns.get(reader, each) for each in named_in]
        parts = [await _part(reader, each, member) for each in found if each]
    content = to_json({"member": member, "campaigns": parts}, indent=1, exclude_none=True)
    return Download(
        "All that this bot keeps under your Discord id, in every server.",
        await asyncio.to_thread(fitted, File("equerry-my-data.json", content), upload_limit),
    )


async def ask_to_forget(game: Game, request: Request) -> Question:
    async def work(transaction: Transaction) -> int:
        return questions.put(transaction, request, None, Forget())

    lines = (
        "Your Discord id leaves this bot's database, for every server. Your characters become "
        "NPCs, so that other people's races and history stay whole.",
        "This cannot be undone, though a GM can hand a character back to you. "
        "For a copy of your data, use /privacy export first.",
    )
    return Question(await game.database.transact(work), "Forget you?", "Forget me", lines)


async def forget(game: Game, request: Request, question: int) -> Notice:
    member = request.member or ""
    async with snapshot(game.database.path) as reader:
        named_in = await erasure.campaigns_naming(reader, member)

    async def work(transaction: Transaction) -> None:
        await questions.take(transaction, request, question)
        erasure.erase_questions(transaction, member)
        for campaign in named_in:
            erasure.erase(transaction, campaign, member, f"gone-{secrets.token_hex(4)}")

    await game.database.transact(work)
    return Notice("You are forgotten. Any command that you use from now on is recorded afresh.")


async def _part(reader: Reader, campaign: Campaign, member: str) -> Document:
    characters = await states.played_by(reader, campaign.id, member)
    own = {each.id for each in characters}
    return {
        "server": str(campaign.guild_id),
        "name": campaign.name,
        "characters": [
            {
                "sheet": _without_others(each, member),
                "mounts": await states.stable(reader, campaign.id, each.id),
            }
            for each in characters
        ],
        "actions": [
            _own_share(action, own) async for action in ledger.taken_by(reader, campaign.id, member)
        ],
    }


def _without_others(character: Character, member: str) -> Character:
    orders = [each for each in character.orders if each.booked_by == member or not each.secret]
    return replace(character, orders=tuple(replace(each, booked_by=None) for each in orders))


def _own_share(action: Action, own: set[int]) -> Document:
    """A GM's action can hold other people's sheets and secrets, which are not the GM's data."""
    events = [
        event
        for change in action.changes
        if change.kind == "table" or (change.kind == "character" and change.subject in own)
        for event in change.events
        if not isinstance(event, Sealed)
    ]
    return {"number": action.number, "at": action.at, "summary": action.summary, "events": events}
