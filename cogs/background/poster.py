"""Posting the Gazettes that wait. One leaves the queue only once Discord has it."""

import logging
from dataclasses import replace
from datetime import datetime, timedelta

import discord

from cogs.delivery.errors import UNDELIVERED, cause_of
from cogs.delivery.messages import to_send
from cogs.embeds.reply import Reply, present
from db.gazettes import Unposted
from game.admin import posts
from game.core.engine import Game
from game.core.files import MB, fitted
from game.core.scene import Scene
from game.reports import gazette

UPLOAD_LIMIT = 10 * MB  # the least that any server allows
AFTER_REFUSAL = timedelta(hours=1)  # Discord blocks bots that are refused too often

log = logging.getLogger(__name__)


async def issue(scene: Scene, month: int | None) -> Reply:
    reply = present(await gazette.gather(scene, month))
    return replace(reply, file=reply.file and fitted(reply.file, UPLOAD_LIMIT))


class Poster:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._not_before: dict[int, datetime] = {}

    def try_again(self, campaign: int | None) -> None:
        self._not_before.pop(campaign or 0, None)

    async def post_all(self, now: datetime) -> bool:
        """Return whether any failed in a way that may soon pass."""
        stalled = set()
        for each in await posts.waiting_gazettes(self._game):
            if each.campaign in stalled or self._not_before.get(each.campaign, now) > now:
                continue
            try:
                await self._post(each, now)
            except (discord.NotFound, discord.Forbidden) as error:
                self._not_before[each.campaign] = now + AFTER_REFUSAL
                fault = "is gone" if error.status == 404 else "does not let the bot post"
                await self._note(each, f"<#{each.channel}> {fault}.", error)
            except UNDELIVERED as error:
                stalled.add(each.campaign)
                await self._note(each, "Discord did not take it.", error)
            except Exception:  # one campaign's trouble must not stop the others' Gazettes
                self._not_before[each.campaign] = now + AFTER_REFUSAL
                log.exception("The Gazette of campaign %d could not be made", each.campaign)
        return bool(stalled)

    async def _post(self, unposted: Unposted, now: datetime) -> None:
        if request := await posts.request_for(self._game, unposted.campaign, now):
            reply = await self._game.study(request, issue, unposted.month)
            # With the same nonce, Discord drops a repeat that follows a crash closely.
            nonce = f"eq{unposted.campaign}-{unposted.action}"
            channel = self._client.get_partial_messageable(unposted.channel)
            await channel.send(**to_send(reply)[0], nonce=nonce)
            await posts.note_posted(self._game, unposted)

    async def _note(self, unposted: Unposted, problem: str, error: BaseException) -> None:
        log.warning("A Gazette of campaign %d waits: %s", unposted.campaign, cause_of(error))
        await posts.note_problem(self._game, unposted, problem)
