"""Posting the Gazettes that wait, each followed by the cards of the new month's fixtures.

One leaves the queue only once Discord has all of it.
"""

import asyncio
import logging
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from datetime import datetime, timedelta

import discord

from cogs.delivery.cards import WITHDRAWN, Cards, edit_post
from cogs.delivery.errors import REJECTED, UNDELIVERED, cause_of
from cogs.delivery.messages import to_send
from cogs.kit.reply import Reply, present
from cogs.kit.text import clip, escape
from db.cards import Location, gazette_page
from db.gazettes import Unposted
from db.slots import Slots, working_for
from game.core.engine import Game
from game.core.files import MB, fitted
from game.core.request import Request
from game.core.scene import Scene
from game.gazette import gazette, posts
from rules.errors import Refusal

UPLOAD_LIMIT = 10 * MB  # the least that any server allows
AFTER_REFUSAL = timedelta(hours=1)  # Discord blocks bots that are refused too often
LONGEST_POST = 60  # seconds; the next try must come while Discord remembers the nonce
UNKNOWN_MESSAGE = 10008

log = logging.getLogger(__name__)


async def issue(game: Game, request: Request, month: int | None) -> Reply:
    """Make the Gazette of a month, or the latest one, ready to send."""
    shared, campaign, closing = await game.study_together(request, _typeset, month)
    reply = replace(shared, embeds=deepcopy(shared.embeds))  # sending writes names into them
    if request.interaction:  # a copy is withdrawn with the original
        reply = replace(reply, card=gazette_page(campaign, closing, request.interaction))
    return reply


def _typeset(scene: Scene, month: int | None) -> tuple[Reply, int, int]:
    """Return the Gazette, its campaign's id, and the number of the action that ended its month."""
    news = gazette.gather(scene, month)
    reply = present(news)
    if reply.file:
        reply = replace(reply, file=fitted(reply.file, UPLOAD_LIMIT))
    return reply, news.campaign.id, news.closing


class Poster:
    def __init__(
        self,
        client: discord.Client,
        game: Game,
        retry_soon: Callable[[], None],
        cards: Cards | None = None,
    ) -> None:
        self._cards = cards or Cards(client, game)
        self._client = client
        self._game = game
        self._retry_soon = retry_soon
        self._not_before: dict[int, datetime] = {}
        # Many campaigns may share one deadline, and must leave a study free for commands.
        self._drafting = Slots(2)

    def try_again(self, campaign: int | None) -> None:
        """End a campaign's wait after a refusal."""
        if campaign is not None:
            self._not_before.pop(campaign, None)

    async def post_for(self, campaign: int) -> None:
        now = discord.utils.utcnow()
        if self._not_before.get(campaign, now) > now:
            return
        for each in await posts.waiting_gazettes(self._game, campaign):
            try:
                await self._post(each, now)
            except (discord.NotFound, discord.Forbidden) as error:
                self._not_before[campaign] = now + AFTER_REFUSAL
                fault = "is gone" if error.status == 404 else "does not let the bot post"
                await self._note(each, f"<#{each.channel}> {fault}.", error)
                return
            except UNDELIVERED as error:
                if isinstance(error, discord.HTTPException) and error.status in REJECTED:
                    # AutoMod, say, objects to this one issue, so the later ones go ahead.
                    self._not_before[campaign] = now + AFTER_REFUSAL
                    reason = escape(clip(error.text, 200))
                    await self._note(each, f"Discord refused it: {reason}.", error)
                    continue
                self._retry_soon()
                await self._note(each, "Discord did not take it.", error)
                # A 500 may be an outage, or Discord's answer to this one issue for ever.
                if not isinstance(error, discord.HTTPException) or error.status != 500:
                    return

    async def _post(self, unposted: Unposted, now: datetime) -> None:
        request = await posts.request_for(self._game, unposted.campaign, now)
        if request is None:
            return
        try:
            with working_for(request.guild):
                async with self._drafting.taken():
                    reply = await issue(self._game, request, unposted.month)
        except Refusal:  # the month's end has just been undone
            return
        for page, message in enumerate(reply.messages()):
            if await posts.is_posted(self._game, unposted, page):
                continue
            location = await self._send(unposted, page, message)
            if location is None:
                continue
            if not await posts.note_posted(
                self._game, unposted, [location], first=page, is_whole=False
            ):
                # The undo has withdrawn the earlier pages, but could not know of this one.
                await edit_post(self._client, location, WITHDRAWN)
                return
        for key in await posts.fixtures_after(self._game, unposted):
            async with asyncio.timeout(LONGEST_POST):
                await self._cards.post(key, request, unposted.channel)
        await posts.note_posted(self._game, unposted, pages=[])

    async def _send(self, unposted: Unposted, page: int, message: Reply) -> Location | None:
        """Post one page. Return None if an earlier try posted it, and it has since been deleted."""
        channel = self._client.get_partial_messageable(unposted.channel)
        # With the same nonce, Discord drops a repeat that follows a crash closely.
        nonce = f"eq{unposted.campaign}-{unposted.action}"
        if page > 0:
            nonce += f"-{page}"
        try:
            async with asyncio.timeout(LONGEST_POST):
                posted = await channel.send(**to_send(message), nonce=nonce)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return None
        return Location(channel.id, posted.id)

    async def _note(self, unposted: Unposted, problem: str, error: BaseException) -> None:
        log.warning("A Gazette of campaign %d waits: %s", unposted.campaign, cause_of(error))
        await posts.note_problem(self._game, unposted, problem)
