"""Deadlines that keep their local time across daylight-saving changes."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, NaiveDatetime

from rules.errors import Refusal
from rules.names import find, fold

MAX_DAYS = 365

_OFFSET = re.compile(r"[+−-]\s*\d")


@cache
def zone_names() -> list[str]:
    """Without offsets, whose signs IANA turns about: its GMT+1 is an hour behind Greenwich."""
    names = available_timezones() - {"localtime", "Factory"}
    return sorted(name for name in names if not _OFFSET.search(name))


def find_zone(typed: str) -> str:
    """An IANA zone by its whole name, or by its city alone."""
    if _OFFSET.search(typed):
        raise Refusal("An offset knows nothing of summer time.", "Name a city, like Europe/London.")
    by_city = [name for name in zone_names() if fold(name.rpartition("/")[2]) == fold(typed)]
    if by_city:
        return min(by_city, key=len)
    return find(typed, ((name, name) for name in zone_names()), "time zone")


def _known_zone(name: str) -> str:
    if name not in zone_names():
        raise ValueError("is no time zone")
    return name


@dataclass(frozen=True)
class Schedule:
    first: Annotated[NaiveDatetime, Field(lt=datetime.fromisoformat("3000-01-01"))]
    every_days: Annotated[int, Field(ge=1, le=MAX_DAYS)]
    timezone: Annotated[str, AfterValidator(_known_zone)]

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
