"""Leaving with a whole campaign, and moving in with one."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta

from db import campaigns, ledger, purging, states
from db.connection import Transaction
from db.errors import BrokenConstraint
from db.kinds import KINDS
from game.admin.schedule import set_past
from game.core.engine import Game
from game.core.files import Packer, Upload, file_name
from game.core.intents import ImportArchive
from game.core.outcomes import Download, Notice, Question
from game.core.questions import LIFETIME
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.transfer import archive_format
from game.transfer.archive_format import Contents, Front
from rules.errors import Refusal
from rules.names import MAX_NAME, fold, one_line
from rules.numbers import counted


async def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    reader, campaign = scene.reader, scene.campaign
    front = Front(
        campaign.name,
        campaign.pace,
        campaign.schedule,
        campaign.month,
        json.loads(campaign.house_rules),
    )
    stored = {kind.export_key: await states.documents(reader, kind, campaign.id) for kind in KINDS}
    packer = Packer(file_name(campaign.name, "campaign.json"), upload_limit)
    async for piece in archive_format.write(front, stored, ledger.everything(reader, campaign.id)):
        packer.write(piece)
    return Download(
        f"All of {campaign.name}, with {counted(scene.last_action, 'action')}. It holds secret "
        "rolls and orders, so keep it from players. /campaign import reads it into an empty "
        "campaign.",
        packer.file(),
    )


async def ask_to_move_in(game: Game, request: Request, upload: Upload) -> Question:
    """The file is written now into a hidden campaign, which a confirmation has only to reveal."""
    await game.look(request, _require_empty)
    content = await upload.read(archive_format.MAX_FILE)
    archive, *chunks = await asyncio.to_thread(
        list, archive_format.read(content, archive_format.MAX_UNPACKED)
    )
    discard_at = int((request.now + LIFETIME + timedelta(hours=1)).timestamp())
    staged = await game.database.transact(
        lambda transaction: campaigns.found_hidden(transaction, request.guild, discard_at)
    )
    try:
        for chunk in chunks:
            await game.database.write(_append, staged, chunk)
    except BrokenConstraint as error:
        await game.database.write(purging.discard, staged)
        raise archive_format.damaged(str(error)) from None
    return await game.play(request, _ask, archive, staged)


async def move_in(turn: Turn, intent: ImportArchive) -> Notice:
    await _require_empty(turn)
    here, staged = turn.campaign, await campaigns.get(turn.reader, intent.staged)
    if staged is None:
        raise Refusal("That upload has lapsed.", "Import the file again.")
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


def _append(transaction: Transaction, campaign: int, chunk: bytes) -> None:
    for action in archive_format.actions_in(chunk):
        ledger.append(transaction, campaign, action)


async def _ask(turn: Turn, archive: Contents, staged: int) -> Question:
    front, actions = archive.front, await ledger.length(turn.reader, staged)
    name = one_line(front.name)[:MAX_NAME] or turn.campaign.name
    lines = [
        f"Month {front.month}, pace {front.pace}, with "
        f"{counted(archive.characters, 'character')}, {counted(archive.mounts, 'mount')} "
        f"and {counted(actions, 'action')}.",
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
            "characters.",
            "Make room with /campaign create or /campaign delete.",
        )
