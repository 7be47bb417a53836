"""What the bot does unasked: deadlines, reminders, Gazettes and sweeping up."""

import asyncio
import logging
from datetime import datetime
from functools import partial

import discord

from cogs.delivery.cards import Cards
from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.messages import to_send
from cogs.gazette.poster import AFTER_REFUSAL, Poster
from cogs.kit.reply import Reply
from cogs.kit.tidings import tidings
from cogs.month.errands import Errand, Errands
from cogs.month.schedule import reminders
from db.campaigns import Campaign
from game.core.engine import Game
from game.core.reports import Stamp
from game.core.request import Request, by_the_bot
from game.gazette import posts
from game.month import upkeep
from game.month.ending import Advanced
from game.month.schedule import Reminder, Summons

LONGEST_SLEEP = 8 * 3600  # seconds; only lapsed questions wait so long
_SHORTEST_SLEEP = 0.01
RETRY = 60
REMINDER_WAITS = (0, 5, 30, 60)  # before each try, all while Discord remembers the nonce
PATIENCE = 5  # for a post in flight when the bot stops, lest it be posted again at the start

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, client: discord.Client, game: Game, cards: Cards) -> None:
        self._client = client
        self._game = game
        self._cards = cards
        self._poster = Poster(client, game, partial(self._wake_within, RETRY), cards)
        self._errands = Errands()
        self._timer: asyncio.TimerHandle | None = None
        self._is_running = False

    def start(self) -> None:
        self._is_running = True
        self.rouse()

    async def stop(self) -> None:
        self._is_running = False
        if self._timer:
            self._timer.cancel()
        await self._errands.stop(PATIENCE)

    def rouse(self, campaign: int | None = None) -> None:
        """Make a round now, or straight after the one in progress."""
        self._poster.try_again(campaign)
        self._start("round", self._make_round)

    def _start(self, key: object, errand: Errand) -> None:
        if self._is_running:
            self._errands.start(key, errand)

    def _wake_within(self, seconds: float) -> None:
        if not self._is_running:
            return
        loop = asyncio.get_running_loop()
        if self._timer:
            if self._timer.when() <= loop.time() + seconds:
                return
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self.rouse()

    async def _make_round(self) -> None:
        """Do what is due, and set the timer for the next round.

        A round waits for the database alone. Whatever waits for Discord is an errand of its own.
        """
        game = self._game
        now = discord.utils.utcnow()
        sleep: float = RETRY
        try:
            for news in await upkeep.keep_deadlines(game, now):
                self._pass_on(news, now)
            waiting = {each.campaign for each in await posts.waiting_gazettes(game)}
            longest = AFTER_REFUSAL.total_seconds() if waiting else LONGEST_SLEEP
            for campaign in waiting:
                self._start(("gazette", campaign), partial(self._poster.post_for, campaign))
            self._start("sweep", partial(upkeep.sweep, game, now))
            alarm = await upkeep.next_alarm(game, now)
            if alarm is None:
                sleep = longest
            elif alarm > now.timestamp():  # or it was due in this round, and failed
                until_alarm = alarm - discord.utils.utcnow().timestamp()
                sleep = max(_SHORTEST_SLEEP, min(longest, until_alarm))
        finally:
            self._wake_within(sleep)

    def _pass_on(self, news: Advanced | Reminder | Summons, now: datetime) -> None:
        if isinstance(news, Advanced):
            self.tell(news.stamp, by_the_bot(news.stamp.campaign, now))
        else:
            campaign = news.campaign
            name = f"r{campaign.id}-{campaign.remind_at}"
            announce = partial(self._announce, campaign, campaign.posts_in, name, reminders(news))
            self._start(name, announce)

    def tell(self, stamp: Stamp, request: Request) -> None:
        """Tell of the bot's own action, in the campaign's channel or else in the request's."""
        campaign = stamp.campaign
        name = f"b{campaign.id}-{stamp.action.number}"
        own = by_the_bot(campaign, request.now)
        self._start(("cards", name), partial(self._cards.refresh, stamp.cards, own, exchange=None))
        nearby = request.channel if request.guild == campaign.guild_id else None
        if place := campaign.posts_in or nearby:
            self._start(name, partial(self._announce, campaign, place, name, tidings(stamp)))

    async def _announce(
        self, campaign: Campaign, place: int | None, name: str, replies: list[Reply]
    ) -> None:
        """Post in a channel. `name` makes the nonces, so that nothing doubles."""
        channel = self._client.get_partial_messageable(place or 0)
        for page, reply in enumerate(replies):
            nonce = f"{name}-{page}"
            for wait in REMINDER_WAITS:
                await asyncio.sleep(wait)
                try:
                    await channel.send(**to_send(reply), nonce=nonce)
                    break
                except UNDELIVERED as error:
                    log.warning(
                        "A reminder of campaign %d failed: %s", campaign.id, cause_of(error)
                    )
                    if isinstance(error, discord.HTTPException) and error.status < 500:
                        return
