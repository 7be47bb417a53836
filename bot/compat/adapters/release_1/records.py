"""Fields, methods and constructors that the first release's records had."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from db.actions import Event, SubjectKind
from db.campaigns import Campaign
from game.admin.schedule import Reminder
from game.core.outcomes import Stamp
from game.ledger.replay import Replay
from game.ledger.undo import Undone
from game.play.battle import Fate, Fought
from game.reports.gazette import Diary, Gazette, Mover
from game.reports.history import Career, Milestone
from game.reports.odds import Prospects
from rules.contests.battle import Battle
from rules.contests.check import Check
from rules.frame import Pace
from rules.month.calendar import Calendar, MonthEnd
from rules.month.schedule import Schedule
from rules.patches import Document
from rules.sheet.character import Character

campaign_due_at = property(attrgetter("campaign.due_at"))
campaign_month = property(attrgetter("campaign.month"))
campaign_name = property(attrgetter("campaign.name"))
campaign_pace = property(attrgetter("campaign.pace"))
fate_battle = property(attrgetter("fate.battle"))
fate_character = property(attrgetter("fate.character"))
fate_ended = property(attrgetter("fate.ended"))
gain = property(attrgetter("end.month_points"))


def _former_place(self: Mover) -> int | None:
    return self.former.place if self.former else None


def _diary_end(self: Diary) -> MonthEnd | None:
    return next((event for event in self.events if isinstance(event, MonthEnd)), None)


former_place = property(_former_place)
diary_end = property(_diary_end)


def checks(self: Gazette) -> list[tuple[str, Check]]:
    return self.all_of(Check)


def battles(self: Gazette) -> list[tuple[str, Battle]]:
    return self.all_of(Battle)


def of_kind(self: Replay, kind: SubjectKind) -> dict[int, Document]:
    return {number: state for (each, number), state in self.states.items() if each == kind}


def campaign(
    self: Campaign,
    id: int,  # noqa: A002 (the field has this name)
    guild_id: int,
    place_id: int | None,
    name: str,
    pace: Pace,
    gm_role_id: int | None,
    gazette_id: int | None,
    month: int,
    house_rules: str,
    schedule_channel_id: int | None,
    due_at: int | None,
    remind_at: int | None,
    schedule: Schedule | None,
) -> None:
    Campaign.__init__(
        self,
        *(id, guild_id, place_id, name, pace, gm_role_id, gazette_id, month, house_rules),
        *(schedule_channel_id, due_at, remind_at),
        timezone=schedule.timezone if schedule else None,
        start=None,
        orders_closed=False,
        schedule=schedule,
    )


def reminder(self: Reminder, campaign: Campaign, players: list[str]) -> None:
    Reminder.__init__(self, campaign, players, unfinished=[])


def undone(self: Undone, stamp: Stamp) -> None:
    Undone.__init__(self, stamp, notes=[], unbooked=[])


def fought(
    self: Fought, stamp: Stamp, character: Character, battle: Battle, ended: list[str]
) -> None:
    Fought.__init__(self, stamp, Fate(character, battle, ended))


def diary(
    self: Diary, name: str, events: Sequence[Event] = (), end: MonthEnd | None = None
) -> None:
    Diary.__init__(self, name, list(events))
    if end:
        self.events.append(end)


def career(
    self: Career, name: str, abilities: dict[str, str], milestones: list[Milestone], is_whole: bool
) -> None:
    Career.__init__(
        self, name, abilities, milestones, is_whole, has_secrets=False, calendar=Calendar()
    )


def milestone(self: Milestone, month: int, scores: dict[str, int], social_points: int) -> None:
    Milestone.__init__(self, month, scores, social_points, level=None)


def prospects(
    self: Prospects,
    ability: Any,
    character: Character | None,
    score: int,
    mount: Any,
    odds: Any,
    paying_score: int | None,
    cap: int,
    cheapest: Any,
    quickest: Any,
    forecast: Any,
) -> None:
    Prospects.__init__(
        self,
        *(ability, character, score, mount, odds, paying_score, cap, cheapest, quickest, forecast),
        duty_weeks=0,
        ladder=None,
    )
