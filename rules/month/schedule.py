"""Deadlines that keep their local time across daylight-saving changes."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, NaiveDatetime

from rules.errors import Refusal
from rules.frame import Count
from rules.names import either, fold, matches

MAX_DAYS = 365

_OFFSET = re.compile(r"[+−-]\s*\d")
# Whoever says EST means New York's clock, summer time and all.
_ALSO_CALLED = {
    "UTC": "utc z",
    "Europe/London": "uk gb bst britain british greatbritain unitedkingdom england scotland wales",
    "Europe/Dublin": "ireland irish",
    "Europe/Paris": "cet cest centraleuropean france",
    "Europe/Berlin": "germany",
    "Europe/Athens": "eet eest",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Australia/Sydney": "aet aest aedt",
    "Pacific/Auckland": "nzt nzst nzdt newzealand",
    "Asia/Kolkata": "india",
}


@cache
def zone_names() -> list[str]:
    """List the zones, but for offsets, whose signs IANA turns about: GMT+1 is behind Greenwich."""
    names = available_timezones() - {"localtime", "Factory"}
    return sorted(name for name in names if not _OFFSET.search(name))


def find_zone(typed: str) -> str:
    """An IANA zone by its whole name, its city, or what people call it."""
    if _OFFSET.search(typed):
        raise Refusal("An offset knows nothing of summer time.", "Name a city, like Europe/London.")
    if zone := exact_zone(typed):
        return zone
    begun = matches(typed, [(name, name) for name in zone_names()])
    if len(begun) == 1:
        return begun[0][1]
    near = get_close_matches(_city(typed).title(), _cities(), cutoff=0.8)
    advice = f"Did you mean {either([_cities()[each] for each in near])}?" if near else ""
    raise Refusal(
        f"There is no time zone called “{typed}”.",
        advice or "Name a large city on the same clock, like London.",
    )


@cache
def _cities() -> dict[str, str]:
    return {_city(name): name for name in zone_names()}


def _city(zone: str) -> str:
    return zone.rpartition("/")[2]


def exact_zone(typed: str) -> str | None:
    wanted = fold(re.sub(r"(?i)( (standard|summer|daylight))? time$", "", typed.strip()))
    if wanted == "ist":
        raise Refusal("IST could be India, Ireland or Israel.", "Name a city, like Dublin.")
    for zone, names in _ALSO_CALLED.items():
        if wanted in names.split():
            return zone
    found = [name for name in zone_names() if wanted in (fold(name), fold(_city(name)))]
    return min(found, key=len, default=None)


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


@dataclass(frozen=True)
class DeadlineUsed:
    """The deadline that a month's end used up, kept so that undoing the end can give it back."""

    due_at: Count
    remind_at: Count | None = None
    next_due_at: Count | None = None
    kind: Literal["deadline_used"] = "deadline_used"
