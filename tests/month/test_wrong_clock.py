"""The simulated clock starts on Thursday 1 January 2026, at midnight UTC."""

from datetime import timedelta

import discord
import pytest

from tests.club import DAY
from tests.month.test_schedule import month, stamp


@pytest.fixture
def start_with_clock(club, monkeypatch):
    """Restart the bot on a host whose clock is some days out."""
    utcnow = discord.utils.utcnow

    async def start(*, days):
        monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(days=days))
        await club.restart()
        await club.env.advance_time(1)

    return start


async def weekly(club, first="2026-01-09 20:00", **options):
    await club.gm.does("campaign schedule", every_days=7, first=first, timezone="UK", **options)


async def test_a_schedule_comes_back_with_its_reminder(club, robert, start_with_clock):
    await club.pace("orders")
    await weekly(club)
    await start_with_clock(days=400)
    await start_with_clock(days=0)
    assert stamp("2026-01-09 20:00") in await club.gm("campaign show")
    await club.env.advance_time(8 * DAY)
    assert (month(club), len(club.posts("No orders have come"))) == (2, 1)
    await club.env.advance_time(DAY)
    assert month(club) == 3
    assert stamp("2026-01-16 20:00") in await club.gm("campaign show")


async def test_an_imminent_deadline_waits_unless_the_early_end_is_undone(club, start_with_clock):
    await weekly(club, first="2026-01-01 20:00")
    await start_with_clock(days=400)
    await start_with_clock(days=0)
    assert stamp("2026-01-08 20:00") in await club.gm("campaign show")
    await club.gm.does("gm undo")
    assert month(club) == 1
    assert stamp("2026-01-01 20:00") in await club.gm("campaign show")


@pytest.mark.parametrize("days", [0, 100, 400, -400])
async def test_a_distant_first_deadline_stays(club, start_with_clock, days):
    await weekly(club, first="2026-11-06 20:00")
    await start_with_clock(days=days)
    await start_with_clock(days=0)
    assert stamp("2026-11-06 20:00") in await club.gm("campaign show")


async def test_a_paused_schedule_stays_paused_and_resumes_on_time(club, start_with_clock):
    await weekly(club)
    await start_with_clock(days=400)
    await club.gm.does("campaign schedule", off=True)
    await start_with_clock(days=0)
    assert "paused" in await club.gm("campaign show")
    assert stamp("2026-01-09 20:00") in await club.gm("campaign schedule", off=False)


async def test_orders_that_closed_early_open_again(club, robert, start_with_clock):
    await club.pace("orders")
    await weekly(club, review=True)
    await start_with_clock(days=400)
    assert "orders are closed" in await club.gm("campaign show")
    await start_with_clock(days=0)
    assert "orders are closed" not in await club.gm("campaign show")
    await club.env.advance_time(9 * DAY)
    assert "orders are closed" in await club.gm("campaign show")
    assert month(club) == 1


async def test_a_clock_that_was_behind_ends_no_month_when_put_right(club, start_with_clock):
    await weekly(club)
    await club.env.advance_time(18 * DAY)
    await start_with_clock(days=-400)
    await start_with_clock(days=0)
    assert month(club) == 3
    assert stamp("2026-01-23 20:00") in await club.gm("campaign show")
