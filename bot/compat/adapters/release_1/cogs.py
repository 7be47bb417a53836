"""The first release's ways of reaching Discord."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self, cast

import discord

from cogs.background.cards import Cards
from cogs.background.clock import Clock
from cogs.background.poster import Poster
from cogs.commands import inspection
from cogs.embeds.gazette.paper import Column
from cogs.embeds.gm.campaign import Inspected
from cogs.embeds.kit.events import event_line
from cogs.runtime.buttons import take_tap
from cogs.runtime.host import Host, Interaction
from db import gazettes
from db.cards import CardKey
from game.admin import campaign as campaigns
from game.core.engine import Game
from game.core.outcomes import Stamp
from game.core.request import Request
from game.core.scene import Scene
from game.reports.gazette import Gazette
from rules.month.calendar import MonthEnd


class Pressed(
    discord.ui.DynamicItem[discord.ui.Item[Any]],
    template=r"eq:(?P<verb>[a-z_]+):(?P<campaign>\d+):(?P<values>.*)",
):
    def __init__(self, item: discord.ui.Item[Any], match: re.Match[str]) -> None:
        super().__init__(item)

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item, match)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await take_tap(interaction)


class Press(Poster):
    def __init__(self, host: Host) -> None:
        super().__init__(host, host.game, self._note_stall)
        self._host = host
        self._is_stalled = False

    async def post_all(self, now: datetime) -> bool:
        """Return whether any failed in a way that may soon pass. The poster keeps its own time."""
        self._is_stalled = False
        waiting = await gazettes.unposted(self._host.game.database.reader)
        for campaign in dict.fromkeys(each.campaign for each in waiting):
            await self.post_for(campaign)
        return self._is_stalled

    def _note_stall(self) -> None:
        self._is_stalled = True


def cards(self: Cards, host: Host) -> None:
    Cards.__init__(self, host, host.game)


def clock(self: Clock, host: Host) -> None:
    Clock.__init__(self, host, host.game, Cards(host, host.game))


async def refresh(
    self: Cards,
    interaction: Interaction,
    request: Request,
    stamp: Stamp,
    just_posted: CardKey | None,
) -> None:
    """A card that was deleted is not posted again, as that takes an `Exchange`."""
    await self.refresh([key for key in stamp.cards if key != just_posted], request, exchange=None)


@dataclass
class _AlreadyRead:
    """In place of the game, for a caller that has a scene open."""

    overview: campaigns.Overview

    async def look(self, request: Request, read: object) -> campaigns.Overview:
        return self.overview


async def show(scene: Scene, interaction: Interaction) -> Inspected:
    """Work on a scene cannot wait for Discord, so a channel outside the cache is not fetched."""
    overview = await campaigns.show(scene)
    channel = overview.campaign.posts_in
    checked = overview
    problems = []
    if channel and interaction.guild and not interaction.guild.get_channel_or_thread(channel):
        unposted = replace(overview.campaign, gazette_id=None, schedule_channel_id=None)
        checked = replace(overview, campaign=unposted)
        problems.append("The Gazette's channel is gone or archived. See `/campaign setup`.")
    game = cast("Game", _AlreadyRead(checked))
    inspected = await inspection.show(game, scene.request, interaction)
    return Inspected(overview, [*inspected.problems, *problems])


def diaries(gazette: Gazette) -> list[Column]:
    """Each character's month, in the order of the standings."""
    places = {each.standing.character: each.standing.place for each in gazette.standings}
    columns = []
    for number in sorted(gazette.diaries, key=lambda each: places.get(each, len(places) + 1)):
        diary = gazette.diaries[number]
        events = [each for each in diary.events if not isinstance(each, MonthEnd)]
        if events:
            lines = [f"- {event_line(event, with_reason=True)}" for event in events]
            columns.append(Column(f"📖 {diary.name}", lines))
    return columns
