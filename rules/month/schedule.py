"""Deadlines that keep their local time across daylight-saving changes."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, NaiveDatetime

from rules.errors import Refusal
from rules.frame import Count
from rules.month.zones import OFFSET, clocks_called, zone_names
from rules.names import either, fold, spelt_like

MAX_DAYS = 365
GREENWICH = ("GMT", "GMT0", "Greenwich")  # which people also say for Britain, summer time and all

_MOST_CANDIDATES = 8


def find_zone(typed: str) -> str:
    """An IANA zone by its whole name, its city, its country, or what people call it."""
    if OFFSET.search(typed):
        raise offset_refusal()
    if zone := _only_clock(typed, schedule_clocks(typed)):
        return zone
    wanted = fold(typed)
    near = [
        name
        for name in zone_names()
        if wanted and "/" in name and any(fold(part).startswith(wanted) for part in name.split("/"))
    ]
    if not near:
        cities = {_city(name): name for name in zone_names()}
        near = [cities[each] for each in spelt_like(_city(typed).title(), cities, likeness=80)]
    advice = f"Did you mean {_listed(near)}?" if near else ""
    raise Refusal(
        f"There is no time zone called “{typed}”.",
        advice or "Name a large city on the same clock, like London.",
    )


def offset_refusal() -> Refusal:
    return Refusal("An offset knows nothing of summer time.", "Name a city, like Europe/London.")


def schedule_clocks(typed: str) -> list[str]:
    """List the clocks that the text could mean for a whole year, as people say GMT for Britain."""
    clocks = clocks_called(typed)
    return ["Europe/London", "UTC"] if len(clocks) == 1 and clocks[0] in GREENWICH else clocks


def _city(zone: str) -> str:
    return zone.rpartition("/")[2]


def exact_zone(typed: str) -> str | None:
    """Find the one clock that the whole text names, and refuse text that could mean several."""
    return _only_clock(typed, clocks_called(typed))


def _only_clock(typed: str, clocks: list[str]) -> str | None:
    if len(clocks) > 1:
        raise Refusal(
            f"“{typed}” could be {_listed(clocks)}.",
            "Their clocks differ, so name the one that you mean.",
        )
    return next(iter(clocks), None)


def _listed(zones: list[str]) -> str:
    if len(zones) > _MOST_CANDIDATES:
        return either([*zones[:_MOST_CANDIDATES], "another"])
    return either(zones)


def _known_zone(name: str) -> str:
    if name not in zone_names():
        raise ValueError("is no time zone")
    return name


Zone = Annotated[str, AfterValidator(_known_zone)]


@dataclass(frozen=True)
class Schedule:
    first: Annotated[NaiveDatetime, Field(lt=datetime.fromisoformat("3000-01-01"))]
    every_days: Annotated[int, Field(ge=1, le=MAX_DAYS)]
    timezone: Zone
    review: bool = False  # the deadline closes the orders, and a GM ends the month
    # While it is paused, the deadline that was to come next.
    held_due_at: Annotated[int, Field(ge=0, le=10**10)] | None = None
    # A deadline that was given up as too distant, in case it was the clock that had fallen behind.
    withdrawn_due_at: Annotated[int, Field(ge=0, le=10**10)] | None = None

    @property
    def notice(self) -> timedelta:
        """How long before a deadline the reminder goes: a day, or half of a one-day month."""
        return min(timedelta(days=1), timedelta(days=self.every_days) / 2)

    def deadline_after(self, moment: datetime) -> datetime:
        # Adding days to a zoned time moves its wall clock, which is what a club means.
        first = self.first.replace(tzinfo=ZoneInfo(self.timezone))
        period = timedelta(days=self.every_days)
        count = max(0, (moment - first) // period - 1)
        while (deadline := (first + count * period).astimezone(UTC)) <= moment:
            count += 1
        return deadline

    def furthest_due_at(self, now: datetime) -> int:
        """The latest that the next deadline can be, which is when a month has just ended."""
        return int(self.deadline_after(now + self.notice).timestamp())


@dataclass(frozen=True)
class DeadlineUsed:
    """The deadline that a month's end used up, kept so that undoing the end can give it back."""

    due_at: Count
    remind_at: Count | None = None
    next_due_at: Count | None = None
    kind: Literal["deadline_used"] = "deadline_used"
