"""A deadline and a zone as a GM typed them."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from game.core.scene import Scene
from rules.errors import Refusal
from rules.month.deadlines import Reading, date_text, read_deadline
from rules.month.schedule import GREENWICH, find_zone, offset_refusal

MAX_DATE = 80


def read(
    scene: Scene, first: str | None, timezone: str | None
) -> tuple[datetime | None, str | None]:
    """Return the first deadline and the zone whose clock it is on. Either may be unknown."""
    zone = scene.campaign.timezone
    if timezone and timezone != zone:
        zone = find_zone(timezone)
    if first is None:
        return None, zone
    if len(first) > MAX_DATE:
        raise Refusal(
            f"A deadline takes at most {MAX_DATE} characters.", "Write it like “friday 8pm”."
        )
    reading = read_deadline(first, scene.request.now.astimezone(ZoneInfo(zone or "UTC")))
    # "8pm ET" is to stay at 8pm there through the year.
    if not timezone and reading.zone not in ("UTC", *GREENWICH):
        zone = reading.zone or zone
    _require_known_clock(reading, zone)
    return reading.moment.astimezone(ZoneInfo(zone or "UTC")).replace(tzinfo=None), zone


def _require_known_clock(reading: Reading, zone: str | None) -> None:
    """GMT and offsets say nothing of summer time, so they must agree with a zone that is named."""
    moment = reading.moment
    if zone and moment.utcoffset() == moment.astimezone(ZoneInfo(zone)).utcoffset():
        return
    if reading.zone in GREENWICH:
        raise Refusal("GMT could mean Britain, which has summer time.", "Write UK or UTC.")
    if not isinstance(moment.tzinfo, ZoneInfo):
        raise offset_refusal()


def suggest(scene: Scene, typed: str, filled: Mapping[str, str]) -> list[tuple[str, str | int]]:
    """Show how the text that is typed so far would be read."""
    scene.require_gm()
    text = typed.strip()[:MAX_DATE] or "friday 8pm"
    try:
        moment, zone = read(scene, text, filled.get("timezone"))
    except Refusal as refusal:
        return [(f"⚠️ {refusal}", text)]
    assert moment
    # Discord may send a picked label back in place of its value, so the label must read too.
    label = f"{date_text(moment)}, {moment:%H:%M}"
    label += {10: "am", 11: "am", 12: "pm"}.get(moment.hour, "")
    if zone and zone == scene.campaign.timezone and "/" not in zone and zone != "UTC":
        return [(label, text)]  # a stored name such as Portugal would be refused as text
    return [(f"{label} {zone or 'UTC'}", text)]
