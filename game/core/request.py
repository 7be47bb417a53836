"""Who asks, where and when, with no Discord types in it."""

from dataclasses import dataclass, field
from datetime import datetime

from db.campaigns import Campaign
from game.core.reports import Stamp


@dataclass(frozen=True)
class Request:
    member: str | None  # None when the bot acts by itself
    now: datetime
    guild: int = 0  # 0 in a direct message
    guild_name: str = ""
    channel: int = 0
    places: tuple[int, int] = (0, 0)  # the channel, or a thread's parent, and its category
    campaign: int | None = None  # a button names its campaign, wherever it is tapped
    roles: frozenset[int] = frozenset()
    is_admin: bool = False
    interaction: int | None = None
    is_tap: bool = False  # of a button or menu, where advice about options is no use
    errand: str | None = None  # the command or the tap, in a form from which it can be done again
    answering: int | None = None  # the question at whose confirmation it is being done again
    # What has been committed in answer to it. One tap may record several actions.
    committed: list[Stamp] = field(default_factory=list, compare=False)

    @property
    def seconds(self) -> int:
        return int(self.now.timestamp())


def by_the_bot(campaign: Campaign, now: datetime) -> Request:
    channel = campaign.schedule_channel_id or 0
    return Request(
        member=None,
        now=now,
        guild=campaign.guild_id,
        channel=channel,
        campaign=campaign.id,
        is_admin=True,
    )
