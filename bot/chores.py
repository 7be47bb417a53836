"""What the process does for its host: checks, daily backups, and a sign of health."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from bot.client import Equerry
from bot.health import BEAT, beat_file
from bot.settings import Settings
from db import integrity
from db.backups.copying import remove_partial_copies
from db.backups.store import Store
from game.backups import daily
from game.core.worker import Worker

# In seconds
SHORTEST_REST = 300
LONGEST_REST = 3600
LONGEST_ROUND = 6 * 3600
FIRST_VERDICT = 60  # for which the first sign of health waits for the first check

RESTS_PER_ROUND = 50  # so that checking takes a fiftieth of one core

log = logging.getLogger(__name__)


class _Chores:
    def __init__(self, bot: Equerry, settings: Settings) -> None:
        self._bot = bot
        self._store = Store(settings.database.absolute(), settings.backup_folder.absolute())
        self._keep = settings.backups
        self._worker = Worker(LONGEST_ROUND)
        self._backup_trouble = ""
        self._has_checked = asyncio.Event()

    async def tend_copies(self) -> None:
        while True:
            began = time.monotonic()
            result = await self._round()
            for line in result.done:
                log.info("%s", line)
            if result.trouble:
                log.error("%s", result.trouble)
            self._backup_trouble = result.trouble
            self._has_checked.set()
            rest = (time.monotonic() - began) * RESTS_PER_ROUND
            await asyncio.sleep(min(max(rest, SHORTEST_REST), LONGEST_REST))

    async def _round(self) -> daily.Round:
        today = discord.utils.utcnow().date()
        try:
            return await self._worker.call(
                partial(daily.tend_gently, self._store, today, self._keep)
            )
        except Exception as error:  # the rounds must go on, whatever stopped this one
            return daily.Round(trouble=f"Backups are failing. Their process stopped: {error}")

    async def beat(self) -> None:
        await self._bot.wait_until_ready()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_checked.wait(), FIRST_VERDICT)
        file = beat_file(self._store.database)
        while True:
            troubles = [self._backup_trouble, await self._trouble_in_play()]
            try:
                file.write_text("\n".join(filter(None, troubles)), encoding="utf-8")
            except OSError as error:
                log.error("Cannot write %s: %s", file, error)
            await asyncio.sleep(BEAT)

    async def _trouble_in_play(self) -> str:
        if any(shard.is_closed() for shard in self._bot.shards.values()):
            return "The gateway is disconnected."
        try:
            await self._bot.game.database.transact(integrity.probe)
        except Exception as error:
            return f"The database cannot be written: {error}"
        return ""


@asynccontextmanager
async def running(bot: Equerry, settings: Settings) -> AsyncIterator[None]:
    chores = _Chores(bot, settings)
    beat_file(settings.database).unlink(missing_ok=True)  # a crash leaves its last word
    for folder in (settings.database.parent, settings.backup_folder):
        remove_partial_copies(folder)
    tasks = [asyncio.create_task(chores.beat()), asyncio.create_task(chores.tend_copies())]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        beat_file(settings.database).unlink(missing_ok=True)
        await asyncio.wait(tasks)
        remove_partial_copies(settings.backup_folder)
