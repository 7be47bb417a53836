"""Setting a new campaign up by tapping. Nothing is saved until the last step, and then all is."""

import asyncio
from dataclasses import dataclass, replace
from typing import Literal

from db.campaigns import Campaign
from game.campaign import campaign as campaigns
from game.campaign import house_rules
from game.campaign.campaign import Overview
from game.core.engine import Game
from game.core.intents import AdoptRules, SetUp
from game.core.reports import Report
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.month import schedule
from rules.book.house_rules import NO_HOUSE_RULES, with_preset
from rules.errors import Refusal
from rules.month.deadlines import read_days
from rules.month.schedule import MAX_DAYS

UNCHANGED = 0  # in place of the id of a role or a channel
TOWN_START = "January 1793"  # the year of `town` is won in December

PaceChoice = Literal["free", "monthly", "orders"]
RulesChoice = Literal["standard", "town"]


@dataclass(frozen=True)
class Choices:
    """What has been chosen so far, in the order in which it is asked."""

    pace: PaceChoice | None = None
    rules: RulesChoice | None = None
    gm_role: int | None = None
    channel: int | None = None

    @property
    def values(self) -> tuple[int | str, ...]:
        """The choices as a control's id holds them."""
        chosen = (self.pace, self.rules, self.gm_role, self.channel)
        return tuple(each for each in chosen if each is not None)


@dataclass(frozen=True)
class Dates:
    """What was typed into the form. Any of it may be empty."""

    month: str = ""
    days: str = ""
    deadline: str = ""
    zone: str = ""


@dataclass(frozen=True)
class Step(Report):
    """The next question of the set-up, or its summary if none is left."""

    campaign: Campaign
    choices: Choices
    is_admin: bool
    here: int  # the channel in which the member is


@dataclass(frozen=True)
class DatesWanted(Report):
    campaign: Campaign
    choices: Choices


def is_new(campaign: Campaign) -> bool:
    """Whether nobody has yet chosen how the campaign is played.

    A set-up, a schedule and an import each leave a channel for the schedule.
    """
    return (
        campaign.month == 1
        and campaign.pace == "monthly"
        and campaign.house_rules == NO_HOUSE_RULES
        and campaign.schedule_channel_id is None
    )


def step(scene: Scene, choices: Choices) -> Step:
    _require_new(scene)
    return Step(scene.campaign, choices, scene.request.is_admin, here=scene.request.channel)


def ask_for_dates(scene: Scene, choices: Choices) -> DatesWanted:
    _require_new(scene)
    return DatesWanted(scene.campaign, choices)


async def begin(game: Game, request: Request, choices: Choices, dates: Dates) -> Overview:
    await game.look(request, _require_new)
    rules = NO_HOUSE_RULES
    if choices.rules == "town":
        rules = await asyncio.to_thread(with_preset, NO_HOUSE_RULES, "town")
    return await game.play(request, _save, choices, dates, rules)


def _save(turn: Turn, choices: Choices, dates: Dates, rules: str) -> Overview:
    """Do what the commands would do, each with its own check of rights."""
    _require_new(turn)
    start = dates.month.strip() or None
    if start is None and choices.rules == "town" and turn.campaign.start is None:
        start = TOWN_START
    settings = SetUp(
        name=None,
        gm_role=choices.gm_role or None,
        gazette=choices.channel or None,
        pace=choices.pace,
        start=start,
    )
    turn.campaign = replace(turn.campaign, schedule_channel_id=turn.request.channel)
    campaigns.apply_settings(turn, settings)
    _set_schedule(turn, dates)
    if rules != NO_HOUSE_RULES:
        house_rules.adopt(turn, AdoptRules(NO_HOUSE_RULES, rules))
        turn.campaign = replace(turn.campaign, house_rules=rules)
    return replace(campaigns.show(turn), is_saved=True)


def _set_schedule(turn: Turn, dates: Dates) -> None:
    deadline = dates.deadline.strip() or None
    zone = dates.zone.strip() or None
    if not dates.days.strip():
        if deadline or zone:
            raise Refusal(
                "A deadline needs the number of days in a month.",
                "Give it, or leave the deadline and the time zone empty too.",
            )
        return
    days = read_days(dates.days)
    if not 1 <= days <= MAX_DAYS:
        raise Refusal(f"A month lasts from 1 to {MAX_DAYS} days.", "Give a number like 7.")
    timetable = schedule.change(turn, every_days=days, first=deadline, zone=zone)
    turn.campaign = timetable.campaign


def _require_new(scene: Scene) -> None:
    scene.require_gm("set the campaign up")
    if not is_new(scene.campaign):
        raise Refusal(
            "This campaign has been set up already. Its settings change with /campaign setup.",
            "See /play.",
        )
