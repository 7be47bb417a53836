"""What the process does for its host: daily backups, and a sign of health."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path

import discord

from bot.client import Equerry
from bot.health import BEAT, beat_file
from bot.settings import Settings
from db import integrity
from db.backup import back_up_daily, remove_partial_copies
from db.errors import UnusableDatabase
from db.retention import expire_copies

BACKUP_CHECK = 3600  # seconds

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(bot: Equerry, settings: Settings) -> AsyncIterator[None]:
    for folder in (settings.database.parent, settings.backup_folder):
        await remove_partial_copies(folder)
    tasks = [
        asyncio.create_task(_beat(bot, beat_file(settings.database))),
        asyncio.create_task(_tend_copies_hourly(settings)),
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        beat_file(settings.database).unlink(missing_ok=True)
        await asyncio.wait(tasks)


async def _tend_copies_hourly(settings: Settings) -> None:
    while True:
        await _tend_copies(settings, discord.utils.utcnow().date())
        await asyncio.sleep(BACKUP_CHECK)


async def _tend_copies(settings: Settings, today: date) -> None:
    """Take the day's backup, and then delete the copies that have expired."""
    database = settings.database
    folder = settings.backup_folder
    try:
        if settings.backups and (
            copy := await back_up_daily(database, folder, today, settings.backups)
        ):
            log.info("Backed up to %s", copy)
    except UnusableDatabase as error:
        log.error("Today's backup failed, and will be tried again in an hour. %s", error)
    try:
        for old in await asyncio.to_thread(
            expire_copies, database, folder, today, settings.backups
        ):
            log.info("Deleted %s, which had expired", old)
    except UnusableDatabase as error:
        log.error("An expired copy is still there, and will be tried again in an hour. %s", error)


async def _beat(bot: Equerry, file: Path) -> None:
    await bot.wait_until_ready()
    while True:
        trouble = await _trouble(bot)
        try:
            file.write_text(trouble, encoding="utf-8")
        except OSError as error:
            log.error("Cannot write %s: %s", file, error)
        await asyncio.sleep(BEAT)


async def _trouble(bot: Equerry) -> str:
    if any(shard.is_closed() for shard in bot.shards.values()):
        return "The gateway is disconnected."
    try:
        await bot.game.database.transact(integrity.probe)
    except Exception as error:
        return f"The database cannot be written: {error}"
    return ""
