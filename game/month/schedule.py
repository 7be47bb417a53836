"""Months that end by themselves, and the reminder before each."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from db import campaigns, states
from db.campaigns import Campaign
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.month import dates
from game.post import orders
from rules.company.gathering import Gathering
from rules.errors import Refusal
from rules.month.schedule import MAX_DAYS, DeadlineUsed, Schedule

FURTHEST_START = timedelta(days=2 * MAX_DAYS)
_PUNCTUAL = 3600  # seconds within which a running bot meets a deadline


@dataclass(frozen=True)
class Timetable(Report):
    campaign: Campaign
    changed: bool


@dataclass(frozen=True)
class Reminder:
    campaign: Campaign
    players: list[str]  # who have sent no orders
    unfinished: list[str]  # who have weeks left to book
    invitations: tuple[Gathering, ...] = ()  # that can still be answered


@dataclass(frozen=True)
class Summons:
    """The orders have closed, and the month waits for a GM."""

    campaign: Campaign
    unruled: int


def set_past(campaign: Campaign, moment: datetime) -> Campaign:
    """Aim the clock at the schedule's first deadline after `moment`."""
    campaign = replace(campaign, orders_closed=False)
    if campaign.schedule is None:
        return replace(campaign, due_at=None, remind_at=None)
    deadline = campaign.schedule.deadline_after(moment)
    reminder = deadline - campaign.schedule.notice
    return replace(campaign, due_at=int(deadline.timestamp()), remind_at=int(reminder.timestamp()))


def carry_on(campaign: Campaign, schedule: Schedule, due_at: int | None, now: datetime) -> Campaign:
    """Run a schedule from the deadline that it had reached, so that a used one stays used."""
    running = replace(schedule, held_due_at=None)
    campaign = set_past(replace(campaign, schedule=running, paused=None), now)
    if due_at is None or due_at <= now.timestamp():
        return campaign
    return replace(campaign, due_at=due_at, remind_at=due_at - int(running.notice.total_seconds()))


def corrected(campaign: Campaign, now: datetime) -> Campaign:
    """Put right what a wrong clock did to a running schedule. A sound one is left as it is."""
    schedule, due_at = campaign.schedule, campaign.due_at
    if schedule is None or due_at is None:
        return campaign
    furthest = schedule.furthest_due_at(now)
    if campaign.orders_closed:
        if due_at > now.timestamp():  # they closed before their time
            return carry_on(campaign, schedule, due_at, now)
        if campaign.remind_at and campaign.remind_at > furthest:
            return replace(campaign, remind_at=set_past(campaign, now).due_at)
    elif due_at > furthest:
        return carry_on(campaign, replace(schedule, withdrawn_due_at=due_at), furthest, now)
    elif withdrawn := schedule.withdrawn_due_at:
        has_leapt = due_at + _PUNCTUAL < now.timestamp()
        if has_leapt and now.timestamp() < withdrawn <= furthest:
            return carry_on(campaign, replace(schedule, withdrawn_due_at=None), withdrawn, now)
    return campaign


def correct(turn: Turn) -> None:
    campaigns.save(turn.transaction, corrected(turn.campaign, turn.request.now))


def _resumed(campaign: Campaign, now: datetime) -> Campaign:
    if paused := campaign.paused:
        running = carry_on(campaign, paused, paused.held_due_at, now)
        campaign = _closed(running, paused.held_due_at) if campaign.orders_closed else running
    return corrected(campaign, now)


def _paused(campaign: Campaign) -> Campaign:
    """Orders that have closed stay so, until the month ends or a new deadline is named."""
    if campaign.schedule is None:
        return campaign
    held = replace(campaign.schedule, held_due_at=campaign.due_at or 0)
    return replace(campaign, schedule=None, paused=held, due_at=None, remind_at=None)


def _closed(campaign: Campaign, due_at: int | None) -> Campaign:
    """Go back to a deadline that has passed. The GMs are called at the one that was to come."""
    return replace(campaign, due_at=due_at, remind_at=campaign.due_at, orders_closed=True)


def change(
    turn: Turn,
    *,
    every_days: int | None = None,
    first: str | None = None,
    zone: str | None = None,
    off: bool | None = None,
    review: bool | None = None,
) -> Timetable:
    """Show the schedule, or change the parts of it that are given. A change resumes it."""
    turn.require_gm()
    given = any(each is not None for each in (every_days, first, zone, review))
    if off and given:
        raise Refusal("Either turn the schedule off or change it.", "Leave the other options out.")
    before = _paused(turn.campaign) if off else _resumed(turn.campaign, turn.request.now)
    if not given and (off is None or (not off and turn.campaign.schedule)):
        return Timetable(turn.campaign, changed=False)
    if off or (before.schedule and not given):
        campaigns.save(turn.transaction, before)
        return Timetable(before, changed=True)
    moment, zone = dates.read(turn, first, zone)
    schedule = _amended(before, turn.request.now, every_days, moment, zone or "UTC", review=review)
    channel = before.schedule_channel_id or turn.request.channel
    campaign = replace(before, schedule=schedule, schedule_channel_id=channel, timezone=zone)
    if campaign.orders_closed and first is None:
        # The deadline has passed, and only a new one opens the orders again.
        if not schedule.review:
            campaign = replace(campaign, orders_closed=False, remind_at=None)
    else:
        campaign = set_past(campaign, turn.request.now)
        if campaign.due_at == before.due_at:  # one reminder for one deadline
            campaign = replace(campaign, remind_at=before.remind_at)
    campaigns.save(turn.transaction, campaign)
    return Timetable(campaign, changed=True)


def use_deadline(turn: Turn) -> DeadlineUsed | None:
    """A month that ends near its deadline, or after a missed one, is not followed at once."""
    campaign = _resumed(turn.campaign, turn.request.now)
    if campaign.schedule is None or campaign.due_at is None:
        return None
    clear_of = turn.request.now + campaign.schedule.notice
    if campaign.due_at > clear_of.timestamp():
        return None
    schedule = replace(campaign.schedule, withdrawn_due_at=None)
    after = set_past(replace(campaign, schedule=schedule), clear_of)
    campaigns.save(turn.transaction, _paused(after) if turn.campaign.paused else after)
    return DeadlineUsed(campaign.due_at, campaign.remind_at, after.due_at)


def restore_deadline(turn: Turn, used: DeadlineUsed) -> None:
    """Bring back the deadline that a month's end used, unless a GM has since named another.

    Under review, a deadline that has passed closes the orders.
    """
    campaign = turn.campaign
    if campaign.paused and campaign.paused.held_due_at == used.next_due_at:
        held = replace(campaign.paused, held_due_at=used.due_at)
        is_closed = held.review and used.due_at <= turn.request.seconds
        campaigns.save(turn.transaction, replace(campaign, paused=held, orders_closed=is_closed))
    if campaign.schedule is None:
        return
    was_corrected = used.next_due_at == campaign.schedule.withdrawn_due_at
    if campaign.due_at != used.next_due_at and not was_corrected:
        return
    if used.due_at > turn.request.seconds:
        campaigns.save(
            turn.transaction, replace(campaign, due_at=used.due_at, remind_at=used.remind_at)
        )
    elif campaign.schedule.review:
        campaigns.save(turn.transaction, _closed(campaign, used.due_at))


def close_orders(turn: Turn) -> None:
    """Close the month's orders, and make a reminder to the GMs due at once."""
    campaigns.save(
        turn.transaction, replace(turn.campaign, orders_closed=True, remind_at=turn.request.seconds)
    )


def take_reminder(turn: Turn) -> Reminder | Summons | None:
    """Mark the reminder as given, and say whom it is for."""
    campaign = turn.campaign
    if campaign.remind_at is None or campaign.remind_at > turn.request.seconds:
        return None
    living = states.living(turn.reader, campaign.id)
    if campaign.orders_closed:  # they are called again at each deadline that passes
        again = set_past(campaign, turn.request.now).due_at
        campaigns.save(turn.transaction, replace(campaign, remind_at=again))
        return Summons(campaign, sum(len(orders.unruled(each)) for each in living))
    campaigns.save(turn.transaction, replace(campaign, remind_at=None))
    stables = states.stables(turn.reader, campaign.id)
    played = [each for each in living if each.player and turn.pace == "orders"]
    idle = dict.fromkeys(each.player or "" for each in orders.idle(played))
    unfinished = []
    for character in played:
        if character.player in idle:
            continue
        month = orders.plan_of(turn, character, stables[character.id])
        if month.foreseen.weeks > sum(not each.obstacle for each in month.spare):
            unfinished.append(character.player or "")
    gatherings = states.with_status(turn.reader, Gathering, campaign.id, "open")
    invitations = tuple(each for each in gatherings if not each.is_accepted)
    return Reminder(campaign, list(idle), list(dict.fromkeys(unfinished)), invitations)


def missing_orders(scene: Scene, month: int) -> Reminder:
    """Say whom a GM's ping is for. It tells nothing of the orders that have come."""
    scene.require_gm("ping the players")
    campaign = scene.campaign
    if campaign.month != month:
        raise Refusal(f"It is no longer {campaign.calendar.name(month)}.", "See /play.")
    if scene.pace != "orders" or campaign.orders_closed:
        raise Refusal("No orders are being taken now.", "See /play.")
    idle = orders.idle(states.living(scene.reader, campaign.id))
    if not idle:
        raise Refusal("Every player has sent orders.")
    players = dict.fromkeys(each.player or "" for each in idle)
    return Reminder(campaign, list(players), unfinished=[])


def _amended(
    campaign: Campaign,
    now: datetime,
    every_days: int | None,
    first: datetime | None,
    zone: str,
    *,
    review: bool | None,
) -> Schedule:
    old = campaign.schedule
    if review is None:
        review = old.review if old else False
    if every_days is None and old:
        every_days = old.every_days
    if every_days is None or not 1 <= every_days <= MAX_DAYS:
        raise Refusal(f"Say how long a month lasts: give every_days, from 1 to {MAX_DAYS}.")
    if first is None:
        due_at = campaign.due_at  # and not the schedule's next, which may have been used
        start = datetime.fromtimestamp(due_at, UTC) if due_at else now + timedelta(days=every_days)
        wall_clock = start.astimezone(ZoneInfo(old.timezone if old else zone))
        first = wall_clock.replace(tzinfo=None, second=0, microsecond=0)
        if old:  # the hour is kept, even if a change of the clocks moved this one deadline
            first = old.first + timedelta(days=round((first - old.first) / timedelta(days=1)))
        if start > now >= first.replace(tzinfo=ZoneInfo(zone)):
            raise Refusal(
                f"In {zone}, the next deadline's hour of {first:%H:%M} has passed.",
                "Give the next one too, with first.",
            )
        return Schedule(first, every_days, zone, review)
    if not now < first.replace(tzinfo=ZoneInfo(zone)) < now + FURTHEST_START:
        raise Refusal(
            f"I read that as {first:%d %B %Y, %H:%M} in {zone}.",
            "Give a time that is still to come, within two years.",
        )
    return Schedule(first, every_days, zone, review)
