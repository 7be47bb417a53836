"""What the process does for its host: daily backups, and a sign of health."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord

from bot.client import Equerry
from bot.health import BEAT, beat_file
from bot.settings import Settings
from db import integrity
from db.backup import back_up_daily, remove_partial_copies
from db.errors import UnusableDatabase

BACKUP_CHECK = 3600  # seconds

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(bot: Equerry, settings: Settings) -> AsyncIterator[None]:
    for folder in (settings.database.parent, settings.backup_folder):
        await remove_partial_copies(folder)
    tasks = [asyncio.create_task(_beat(bot, beat_file(settings.database)))]
    if settings.backups:
        tasks.append(asyncio.create_task(_back_up(settings)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        beat_file(settings.database).unlink(missing_ok=True)
        await asyncio.wait(tasks)


async def _back_up(settings: Settings) -> None:
    while True:
        today = discord.utils.utcnow().date()
        try:
            copy = await back_up_daily(
                settings.database, settings.backup_folder, today, settings.backups
            )
        except UnusableDatabase as error:
            log.error("Today's backup failed, and will be tried again in an hour. %s", error)
        else:
            if copy:
                log.info("Backed up to %s", copy)
        await asyncio.sleep(BACKUP_CHECK)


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
