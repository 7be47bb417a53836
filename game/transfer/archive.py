"""Leaving with a whole campaign, and moving in with one."""

import json
from dataclasses import replace
from datetime import timedelta
from functools import partial

from db import campaigns, ledger, purging, states
from db.campaigns import Campaign
from db.connection import Reader, Transaction
from db.errors import BrokenConstraint
from db.kinds import KINDS
from game.core.engine import Game
from game.core.files import Packer, Upload, file_name
from game.core.intents import ImportArchive
from game.core.questions import LIFETIME
from game.core.reports import Download, MovedIn, Question
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.gazette import posts
from game.month import upkeep
from game.month.schedule import carry_on, set_past
from game.transfer import archive_format
from game.transfer.archive_format import Contents, Front
from rules.calendar import Calendar
from rules.errors import Refusal
from rules.names import MAX_NAME, channel_mark, fold, one_line
from rules.numbers import counted

MOST_CARDS = 15  # posted after an import
BESIDE = (
    "To import beside it, have an admin give a channel its own campaign with /campaign create, "
    "and import there."
)


def export(scene: Scene, upload_limit: int) -> Download:
    scene.require_gm("export a campaign")
    reader = scene.reader
    campaign = scene.campaign
    front = Front(
        name=campaign.name,
        pace=campaign.pace,
        schedule=campaign.schedule or campaign.paused,
        month=campaign.month,
        house_rules=json.loads(campaign.house_rules),
        due_at=campaign.due_at,
        timezone=campaign.timezone,
        start=campaign.start,
        orders_closed=bool(campaign.orders_closed),
    )
    stored = {kind.export_key: states.documents(reader, kind, campaign.id) for kind in KINDS}
    limit = min(upload_limit, archive_format.MAX_FILE)
    room = archive_format.MAX_UNPACKED
    packer = Packer(file_name(campaign.name, "campaign.json"), limit)
    for piece in archive_format.write(front, stored, ledger.everything(reader, campaign.id)):
        packer.write(piece)
        room -= len(piece)
        if room < 0:
            raise Refusal(
                "This campaign is too large to import again.", "Ask the bot's host for a backup."
            )
    return Download(
        f"All of {campaign.name}, with {counted(scene.last_action, 'action')}. It holds secret "
        "rolls and orders, so keep it from players. /campaign import reads it into an empty "
        "campaign.",
        packer.file(),
    )


async def ask_to_move_in(game: Game, request: Request, upload: Upload) -> Question:
    """The file is written now into a hidden campaign, which a confirmation has only to reveal."""
    await game.look(request, _require_empty)
    read = partial(archive_format.read, max_unpacked=archive_format.MAX_UNPACKED)
    async with game.slow_worker.stream(upload, archive_format.MAX_FILE, read) as parts:
        contents = next(parts)
        staged = await game.database.transact(_begin_staging, request)
        try:
            for chunk in parts:
                async with game.staging.taken():
                    await game.database.transact(_append, staged, chunk)
            return await game.play(request, _ask, contents, staged)
        except Exception as error:
            await game.database.transact(purging.discard, staged)
            await upkeep.sweep(game, request.now)
            if isinstance(error, BrokenConstraint):
                raise archive_format.damaged(str(error)) from None
            raise


def move_in(turn: Turn, intent: ImportArchive) -> MovedIn:
    _require_empty(turn)
    here = turn.campaign
    staged = _staged(turn.reader, intent.staged)
    zone = intent.schedule.timezone if intent.schedule else None  # release 1 kept it only there
    neighbours = campaigns.in_guild(turn.reader, here.guild_id)
    is_taken = any(fold(each.name) == fold(intent.name) for each in neighbours if each != here)
    campaign = replace(
        here,
        id=staged.id,
        name=here.name if is_taken else intent.name,
        pace=intent.pace,
        schedule=None,
        paused=None,
        schedule_channel_id=here.schedule_channel_id or turn.request.channel,
        timezone=intent.timezone or (zone if zone != "UTC" else None),
    )
    purging.discard(turn.transaction, here.id)
    campaign = replace(set_past(campaign, turn.request.now), start=intent.start, month=staged.month)
    if intent.schedule and intent.schedule.held_due_at is not None:
        campaign = replace(campaign, paused=intent.schedule, orders_closed=intent.orders_closed)
    elif intent.schedule:
        campaign = carry_on(campaign, intent.schedule, intent.due_at, turn.request.now)
    if intent.orders_closed and campaign.schedule:
        campaign = replace(
            campaign, orders_closed=True, due_at=intent.due_at, remind_at=turn.request.seconds
        )
    campaigns.save(turn.transaction, campaign)
    cards = posts.open_cards(turn.reader, staged.id)
    text = (
        f"{campaign.name} has moved in, at {campaign.month_name}. Roles and channels are never "
        "imported, so look at /campaign show."
    )
    if len(cards) > MOST_CARDS:
        text += (
            f" Of its {len(cards)} open cards, {MOST_CARDS} are posted here; /play has the rest."
        )
    return MovedIn(text, here.id, tuple(cards[-MOST_CARDS:]))


def _begin_staging(transaction: Transaction, request: Request) -> int:
    """A server has one import waiting at a time, which bounds the room that they take."""
    purging.discard_imports(transaction, request.guild)
    discard_at = int((request.now + LIFETIME + timedelta(hours=1)).timestamp())
    return campaigns.found_hidden(transaction, request.guild, discard_at)


def _staged(reader: Reader, campaign: int) -> Campaign:
    if found := campaigns.staged(reader, campaign):
        return found
    raise Refusal(
        "That upload has lapsed, or a later one has replaced it.", "Import the file again."
    )


def _append(transaction: Transaction, campaign: int, chunk: bytes) -> None:
    _staged(transaction, campaign)
    for action in archive_format.actions_in(chunk):
        ledger.append(transaction, campaign, action)


def _ask(turn: Turn, archive: Contents, staged: int) -> Question:
    front = archive.front
    actions = ledger.length(turn.reader, staged)
    name = one_line(front.name)[:MAX_NAME] or turn.campaign.name
    lines = [
        f"{Calendar(front.start).title(front.month)}, pace {front.pace}, with "
        f"{counted(archive.characters, 'character')}, {counted(archive.mounts, 'mount')} "
        f"and {counted(actions, 'action')}.",
        f"It takes the place of {turn.campaign.name}, whose rules, calendar and log are "
        "discarded. The GM role and the gazette channel stay.",
    ]
    if turn.campaign.place_id != turn.request.places[0]:
        lines.append(f"{turn.campaign.name} is played beyond this channel. {BESIDE}")
    if front.schedule and front.schedule.held_due_at is not None:
        lines.append("Its schedule is paused, and stays so until a GM resumes it.")
    elif front.schedule:
        days = counted(front.schedule.every_days, "day")
        here = turn.campaign
        channel = here.gazette_id or here.schedule_channel_id or turn.request.channel
        lines.append(
            f"Its months end by themselves every {days}, with reminders and Gazettes in "
            f"{channel_mark(channel)}."
        )
    intent = ImportArchive(
        staged,
        name,
        front.pace,
        front.schedule,
        due_at=front.due_at,
        timezone=front.timezone,
        start=front.start,
        orders_closed=front.orders_closed,
    )
    question = turn.ask(intent, f"Import {name}?", "Import", *lines)
    return replace(question, discarded=turn.campaign.id)


def _require_empty(scene: Scene) -> None:
    scene.require_gm("import a campaign")
    if scene.listed():
        raise Refusal(
            f"A whole campaign goes only into an empty one, and {scene.campaign.name} has "
            "characters.",
            BESIDE,
        )
