"""Leaving with a whole campaign, and moving in with one."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from db import campaigns, ledger, purging, states
from db.actions import Action
from db.connection import Transaction
from db.errors import BrokenConstraint
from game.admin.schedule import set_past
from game.core.engine import Game
from game.core.files import Upload, file_name, fitted
from game.core.intents import ImportArchive
from game.core.outcomes import Download, File, Notice, Question
from game.core.questions import LIFETIME
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.transfer import archive_format
from game.transfer.archive_format import Archive, Front
from rules.errors import Refusal
from rules.names import MAX_NAME, fold, one_line
from rules.numbers import counted

CHUNK = 100  # actions staged in one transaction, so that others' rolls get between


async def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    reader, campaign = scene.reader, scene.campaign
    characters, mounts, races, calls = [
        list((await states.documents(reader, kind, campaign.id)).values())
        for kind in states.KINDS.values()
    ]
    front = Front(
        archive_format.FORMAT,
        archive_format.VERSION,
        campaign.name,
        campaign.pace,
        campaign.schedule,
        campaign.month,
        json.loads(campaign.house_rules),
        characters,
        mounts,
        races,
        calls,
    )
    actions = ledger.everything(reader, campaign.id)
    lines = [archive_format.action_line(action) async for action in actions]
    file = File(file_name(campaign.name, "campaign.json"), archive_format.write(front, lines))
    return Download(
        f"All of {campaign.name}, with {counted(len(lines), 'action')}. It holds secret rolls and "
        "orders, so keep it from players. /campaign import reads it into an empty campaign.",
        await asyncio.to_thread(fitted, file, upload_limit),
    )


async def ask_to_move_in(game: Game, request: Request, upload: Upload) -> Question:
    """The file is written now into a hidden campaign, which a confirmation has only to reveal."""
    await game.look(request, _require_empty)
    content = await upload.read(archive_format.MAX_FILE)
    archive = await asyncio.to_thread(archive_format.read, content)
    discard_at = int((request.now + LIFETIME + timedelta(hours=1)).timestamp())
    staged = await game.database.transact(
        lambda transaction: campaigns.found_hidden(transaction, request.guild, discard_at)
    )
    actions = archive.actions()
    try:
        while chunk := list(islice(actions, CHUNK)):
            await game.database.write(_append, staged, chunk)
    except BrokenConstraint as error:
        await game.database.write(purging.discard, staged)
        raise archive_format.damaged(str(error)) from None
    return await game.play(request, _ask, archive, staged)


async def move_in(turn: Turn, intent: ImportArchive) -> Notice:
    await _require_empty(turn)
    here, staged = turn.campaign, await campaigns.get(turn.reader, intent.staged)
    if staged is None:
        raise Refusal("That upload has lapsed. Import the file again.")
    neighbours = await campaigns.in_guild(turn.reader, here.guild_id)
    is_taken = any(fold(each.name) == fold(intent.name) for each in neighbours if each != here)
    campaign = replace(
        here,
        id=staged.id,
        name=here.name if is_taken else intent.name,
        pace=intent.pace,
        schedule=intent.schedule,
        schedule_channel_id=turn.request.channel,
    )
    purging.discard(turn.transaction, here.id)
    campaigns.save(turn.transaction, set_past(campaign, turn.request.now))
    return Notice(
        f"{campaign.name} has moved in, at month {staged.month}. Roles and channels are never "
        "imported, so look at /campaign show.",
        discarded=here.id,
    )


def _append(transaction: Transaction, campaign: int, actions: list[Action]) -> None:
    for action in actions:
        ledger.append(transaction, campaign, action)


async def _ask(turn: Turn, archive: Archive, staged: int) -> Question:
    front = archive.front
    name = one_line(front.name)[:MAX_NAME] or turn.campaign.name
    lines = [
        f"Month {front.month}, pace {front.pace}, with "
        f"{counted(len(front.characters), 'character')}, {counted(len(front.mounts), 'mount')} "
        f"and {counted(len(archive.ledger), 'action')}.",
        f"It takes the place of {turn.campaign.name}, whose rules, calendar and log are "
        "discarded. The GM role and the gazette channel stay.",
    ]
    if front.schedule:
        days = counted(front.schedule.every_days, "day")
        lines.append(f"Its months end by themselves every {days}, and will go on doing so here.")
    intent = ImportArchive(staged, name, front.pace, front.schedule)
    return turn.ask(intent, f"Import {name}?", "Import", *lines)


async def _require_empty(scene: Scene) -> None:
    scene.require_gm("import a campaign")
    if await scene.listed():
        raise Refusal(
            f"A whole campaign goes only into an empty one, and {scene.campaign.name} has "
            "characters. Make room with /campaign create or /campaign delete."
        )
