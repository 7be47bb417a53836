"""What the game does by itself as time passes."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta

from db import campaigns, purging, questions
from game.core.engine import Game
from game.core.request import Request, by_the_bot
from game.month import ending, schedule
from game.month.ending import Advanced
from game.month.schedule import Reminder, Summons

GRACE = timedelta(days=30)  # for which a server that removed the bot keeps its campaigns
IDLE = timedelta(days=365)  # the same, since its last use, for a server that never had the bot user

log = logging.getLogger(__name__)


async def keep_deadlines(game: Game, now: datetime) -> list[Advanced | Reminder | Summons]:
    """End the months that are due, and return them with any reminders that are due."""
    news: list[Advanced | Reminder | Summons] = []
    seconds = int(now.timestamp())
    distant = await game.database.look(campaigns.far_from_due, seconds)
    astray = [each for each in distant if schedule.corrected(each, now) != each]
    for campaign in astray + await game.database.look(campaigns.needing_the_clock, seconds):
        request = by_the_bot(campaign, now)
        try:
            if schedule.corrected(campaign, now) != campaign:
                await game.play(request, schedule.correct)
                log.warning("A wrong clock had moved the deadline of campaign %d", campaign.id)
            if advanced := await game.play(request, ending.advance_if_due):
                news.append(advanced)
                log.info("Month %d of campaign %d ended on schedule", campaign.month, campaign.id)
            elif reminder := await game.play(request, schedule.take_reminder):
                news.append(reminder)
        except Exception:  # one campaign's trouble must not stop the others' months
            log.exception("The deadline of campaign %d could not be kept", campaign.id)
    return news


async def next_alarm(game: Game, now: datetime) -> int | None:
    """Return the time of the next reminder, deadline or purge."""
    deadline = await game.database.look(campaigns.next_alarm)
    purge = await game.database.look(purging.next_due, int(now.timestamp()))
    return min(filter(None, [deadline, purge]), default=None)


async def sweep(game: Game, now: datetime) -> None:
    seconds = int(now.timestamp())
    unused_since = int((now - IDLE).timestamp())
    if not await game.database.look(purging.is_anything_due, seconds, unused_since):
        return
    await game.database.transact(questions.remove_expired, seconds)
    await game.database.transact(purging.note_abandoned, unused_since)
    while purge := await game.database.transact(purging.purge_some, seconds):
        if purge.is_finished:
            log.info("Purged campaign %d of server %d", purge.campaign, purge.guild)


async def note_started(game: Game) -> None:
    await game.database.transact(purging.discard_interrupted_imports)


async def note_visit(game: Game, request: Request) -> None:
    await game.database.transact(purging.note_visit, request.guild, request.seconds)


async def note_joined(game: Game, guild: int) -> None:
    await game.database.transact(purging.note_guild, guild, None)


async def note_removed(game: Game, guild: int, now: datetime) -> None:
    await game.database.transact(purging.note_guild, guild, int((now + GRACE).timestamp()))


async def note_present(game: Game, guilds: Iterable[int], now: datetime) -> None:
    """Discord does not report a removal that happened while the bot was off."""
    await game.database.transact(purging.note_all_guilds, guilds, int((now + GRACE).timestamp()))
