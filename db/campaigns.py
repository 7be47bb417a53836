"""Campaigns and their settings."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache

from pydantic import TypeAdapter

from db.connection import Reader, Row, Transaction
from rules.calendar import Calendar
from rules.frame import Pace
from rules.month.schedule import Schedule
from rules.patches import Document

DEFAULT_PLACE = 0

_SCHEDULE = TypeAdapter(Schedule)


@dataclass(frozen=True)
class Campaign:
    id: int
    guild_id: int
    place_id: int | None
    name: str
    pace: Pace
    gm_role_id: int | None
    gazette_id: int | None
    month: int
    house_rules: str
    schedule_channel_id: int | None
    due_at: int | None
    remind_at: int | None
    timezone: str | None
    start: int | None
    orders_closed: bool
    schedule: Schedule | None  # the one that is running
    paused: Schedule | None = None  # one that is turned off, which is stored in the same column
    past: tuple[int | None, ...] = ()  # of its calendar, once `ledger.with_past` has read that

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.start, self.past)

    @property
    def month_name(self) -> str:
        return self.calendar.name(self.month)

    @property
    def posts_in(self) -> int | None:
        """The channel of reminders and Gazettes. With none, they go where the month is ended."""
        return self.gazette_id or (self.schedule_channel_id if self.schedule else None)


COLUMNS = ", ".join(
    f"campaign.{field.name}" for field in fields(Campaign) if field.name not in ("paused", "past")
)
_ALARM = "coalesce(remind_at, iif(orders_closed, NULL, due_at))"
_IN_PLAY = "place_id IS NOT NULL AND discard_at IS NULL"


def get(reader: Reader, campaign: int) -> Campaign | None:
    return next(iter(_select(reader, "id = ?", campaign)), None)


def staged(reader: Reader, campaign: int) -> Campaign | None:
    """Find an imported campaign that waits for its confirmation."""
    found = _select(reader, "id = ? AND place_id IS NULL AND discard_at > 0", campaign)
    return next(iter(found), None)


def every(reader: Reader) -> list[Campaign]:
    return _select(reader, "place_id IS NOT NULL")


def in_guild(reader: Reader, guild: int) -> list[Campaign]:
    return _select(reader, "guild_id = ? AND place_id IS NOT NULL", guild)


def needing_the_clock(reader: Reader, now: int) -> list[Campaign]:
    """List the campaigns whose reminder or deadline has come."""
    return _select(reader, f"due_at IS NOT NULL AND {_ALARM} <= ? AND {_IN_PLAY}", now)


def far_from_due(reader: Reader, now: int) -> list[Campaign]:
    """List the campaigns that a wrong clock may have left waiting, among a few that are sound."""
    return _select(
        reader,
        f"""due_at IS NOT NULL AND {_IN_PLAY} AND (
            {_ALARM} > ? + (json_extract(schedule, '$.every_days') - 0.5) * 86400
            OR orders_closed AND due_at > ?
        )""",
        now,
        now,
    )


def next_alarm(reader: Reader) -> int | None:
    alarm: int | None = reader.value(
        f"""SELECT min({_ALARM}) FROM campaign
        WHERE due_at IS NOT NULL AND {_IN_PLAY}"""
    )
    return alarm


def found(transaction: Transaction, guild: int, place: int, name: str) -> None:
    transaction.write(
        "INSERT INTO campaign (guild_id, place_id, name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        guild,
        place,
        name,
    )


def found_hidden(transaction: Transaction, guild: int, discard_at: int) -> int:
    """Create a campaign that no command finds, and return its id."""
    number: int = transaction.value(
        "INSERT INTO campaign (guild_id, name, discard_at) VALUES (?, '', ?) RETURNING id",
        guild,
        discard_at,
    )
    return number


def save(transaction: Transaction, campaign: Campaign) -> None:
    """Write the settings. The month and the house rules change through the ledger alone."""
    kept = campaign.schedule or campaign.paused
    schedule = _SCHEDULE.dump_json(kept).decode() if kept else None
    values = vars(campaign) | {"schedule": schedule, "discard_at": None}
    for name in ("id", "month", "house_rules", "paused", "past"):
        del values[name]
    assignments = ", ".join(f"{name} = ?" for name in values)
    transaction.write(
        f"UPDATE campaign SET {assignments} WHERE id = ?", *values.values(), campaign.id
    )


def apply(transaction: Transaction, campaign: int, after: Document) -> None:
    """Write what an action did to the month or the house rules."""
    transaction.write(
        """UPDATE campaign SET month = coalesce(?, month), house_rules = coalesce(?, house_rules)
        WHERE id = ?""",
        after.get("month"),
        after.get("house_rules"),
        campaign,
    )


def _select(reader: Reader, where: str, *values: object) -> list[Campaign]:
    rows = reader.rows(f"SELECT {COLUMNS} FROM campaign WHERE {where}", *values)
    return [from_row(row) for row in sorted(rows)]


@lru_cache(maxsize=64)
def from_row(row: Row) -> Campaign:
    *settings, stored_schedule = row
    schedule = _SCHEDULE.validate_json(stored_schedule) if stored_schedule else None
    values: Row = (*settings, schedule)
    campaign = Campaign(*values)
    if schedule and schedule.held_due_at is not None:
        return replace(campaign, schedule=None, paused=schedule)
    return campaign
