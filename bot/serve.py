"""Running the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot import chores
from bot.client import Equerry
from bot.settings import Settings
from cogs.delivery.installation import invite_link
from db.backups.store import Store
from db.database import open_database
from game.answers import rehearse
from game.core.engine import Game
from game.features import FEATURES

TOKEN_REVOKED = 4004  # the gateway's closing code

_BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN: reset it on the Developer Portal's Bot page, and copy it again."
)

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """The bot cannot run. The message is one line that tells the host why."""


def on_stop_signals(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop)


async def serve(settings: Settings, token: str, announce: Callable[[str], None]) -> None:
    _tune_python()
    stopping = asyncio.Event()
    on_stop_signals(stopping.set)
    privacy_url = str(settings.privacy_url) if settings.privacy_url else None
    store = Store(settings.database, settings.backup_folder)
    async with (
        open_database(settings.database) as database,
        Equerry(
            Game(database, FEATURES, rehearse=rehearse, store=store),
            rate_limit=settings.rate_limit,
            privacy_url=privacy_url,
        ) as bot,
    ):
        session = asyncio.create_task(_connect(bot, settings, token, announce))
        session.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        # A shut gate means that the client is closing itself after a fault.
        if session.done() or bot.gate.is_shut:
            await asyncio.wait([session])
            session.result()
        log.info("Stopping")
        bot.game.quick_worker.stop()
        bot.game.slow_worker.stop()
        await bot.close()
        session.cancel()
        await asyncio.wait([session])


def _tune_python() -> None:
    # The default of 5 ms lets a chart or an import on another thread slow every hop to SQLite.
    sys.setswitchinterval(0.001)
    # Commands in flight pass the default threshold at once, with objects that are no garbage.
    gc.freeze()
    gc.set_threshold(20_000)


async def _connect(
    bot: Equerry, settings: Settings, token: str, announce: Callable[[str], None]
) -> None:
    try:
        await bot.login(token)
    except (discord.LoginFailure, ValueError):
        raise CannotStart(_BAD_TOKEN) from None
    except (aiohttp.ClientError, discord.HTTPException, OSError) as error:
        raise CannotStart(f"Cannot reach Discord: {error}") from None
    announce(f"Invite the bot: {invite_link(bot)}")
    log.info("Keeping data in %s", settings.database.absolute())
    async with chores.running(bot, settings):
        try:
            await bot.connect()
        except (discord.ConnectionClosed, discord.HTTPException) as error:
            if error.code == TOKEN_REVOKED or getattr(error, "status", None) == 401:
                raise CannotStart(_BAD_TOKEN) from None
            raise CannotStart(f"Discord ended the connection: {error}") from None
