"""Reading a deadline as people type it."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from game.admin import schedule
from game.core.engine import Game
from game.core.request import Request
from game.core.scene import Scene
from rules.errors import Refusal
from rules.schedule import find_zone

MAX_DATE = 80

_FRENCH_HOUR = re.compile(r"(?<!in )\b(\d\d?)h(\d\d)?\b")  # or 20h would be read as the 20th


async def set_schedule(
    game: Game,
    request: Request,
    every_days: int | None,
    first: str | None,
    timezone: str | None,
    off: bool,
) -> schedule.Timetable:
    """Parsing is slow, so it is done before the transaction, and off the event loop."""
    present_zone = await game.look(request, _zone_for_gm)
    zone = await asyncio.to_thread(find_zone, timezone) if timezone else None
    moment = None
    if first is not None:
        now = request.now.astimezone(ZoneInfo(zone or present_zone))
        moment = await asyncio.to_thread(read_moment, first, now)
    return await game.play(request, schedule.change, every_days, moment, zone, off)


def read_moment(typed: str, now: datetime) -> datetime:
    """A time on the wall clock of `now`'s zone."""
    text = _FRENCH_HOUR.sub(lambda hour: f"{hour[1]}:{hour[2] or '00'}", typed[:MAX_DATE])
    readings = {_parse(text, now, order) for order in ("DMY", "MDY")}
    moments = sorted(filter(None, readings))
    if not moments or len(typed) > MAX_DATE or typed.strip().isdigit():
        raise Refusal(
            f"I cannot read “{typed}” as a date and time.",
            "Write it like “friday 8pm” or “5 March 20:00”.",
        )
    if len(moments) > 1:
        raise Refusal(
            f"“{typed}” is ambiguous: it could be {moments[0]:%d %B %Y} or {moments[1]:%d %B %Y}.",
            "Write the month in words and the hour in full, like “5 March 20:00”.",
        )
    return moments[0]


def _parse(typed: str, now: datetime, order: str) -> datetime | None:
    import dateparser  # it takes a third of a second and much memory, so only when needed

    # A year in front is always followed by the month.
    is_iso = typed.strip()[:4].isdigit()
    moment = dateparser.parse(
        typed,
        languages=["en"],
        settings={
            "DATE_ORDER": "YMD" if is_iso else order,
            "PREFER_DATES_FROM": "future",
            "RELATIVE_BASE": now.replace(tzinfo=None, second=0, microsecond=0),
            "TIMEZONE": str(now.tzinfo),
        },
    )
    if moment and moment.tzinfo:
        return moment.astimezone(now.tzinfo).replace(tzinfo=None)
    return moment


async def _zone_for_gm(scene: Scene) -> str:
    scene.require_gm()
    return scene.campaign.schedule.timezone if scene.campaign.schedule else "UTC"
