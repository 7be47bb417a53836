"""The bot's own errands: deadlines, reminders, Gazettes and sweeping up."""

import asyncio
import logging

import discord

from cogs.background.poster import Poster
from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.messages import to_send
from cogs.embeds.campaign import reminders
from game.admin import upkeep
from game.admin.schedule import Reminder
from game.core.engine import Game

LONGEST_SLEEP = 3600  # seconds
RETRY = 60

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._poster = Poster(client, game)
        self._timer: asyncio.TimerHandle | None = None
        self._round: asyncio.Task[None] | None = None
        self._is_wanted = False
        self._is_running = False

    def start(self) -> None:
        self._is_running = True
        self.rouse()

    async def stop(self) -> None:
        self._is_running = False
        if self._timer:
            self._timer.cancel()
        if self._round:
            self._round.cancel()
            await asyncio.wait([self._round])

    def rouse(self, campaign: int | None = None) -> None:
        """Make a round now, or straight after the one in progress."""
        self._poster.try_again(campaign)
        self._is_wanted = True
        if self._is_running and self._round is None:
            self._round = asyncio.create_task(self._make_rounds())

    async def _make_rounds(self) -> None:
        if self._timer:
            self._timer.cancel()
        sleep: float = RETRY
        while self._is_wanted:
            self._is_wanted = False
            try:
                sleep = await self._make_round()
            except Exception:
                log.exception("The clock's round failed, and will be tried again")
                sleep = RETRY
        self._round = None
        self._timer = asyncio.get_running_loop().call_later(sleep, self.rouse)

    async def _make_round(self) -> float:
        """Return the seconds until the next is needed."""
        game, now = self._game, discord.utils.utcnow()
        for reminder in await upkeep.keep_deadlines(game, now):
            await self._remind(reminder)
        is_waiting = await self._poster.post_all(now)
        await upkeep.sweep(game, now)
        sleep = RETRY if is_waiting else LONGEST_SLEEP
        alarm = await upkeep.next_alarm(game)
        if alarm is None:
            return sleep
        if alarm <= now.timestamp():  # it was due in this round, and failed
            return RETRY
        return max(0.01, min(sleep, alarm - discord.utils.utcnow().timestamp()))

    async def _remind(self, reminder: Reminder) -> None:
        campaign = reminder.campaign
        channel = self._client.get_partial_messageable(
            campaign.gazette_id or campaign.schedule_channel_id or 0
        )
        try:
            for reply in reminders(reminder):
                await channel.send(**to_send(reply)[0])
        except UNDELIVERED as error:
            log.warning("Campaign %d missed its reminder: %s", campaign.id, cause_of(error))
