"""The simulated clock starts on Thursday 1 January 2026, at midnight UTC."""

from datetime import UTC, datetime

import pytest

from tests.club import DAY
from tests.helpers import copy_to_another_server


def month(club):
    return club.sql("SELECT month FROM campaign")[0][0]


def stamp(text):
    return f"<t:{int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())}:F>"


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("2026-03-04 20:00", "2026-03-04 19:00"),
        ("4 March 8pm", "2026-03-04 19:00"),
        ("July 4th, 2026 8:30 PM", "2026-07-04 18:30"),
        ("25/01/2026 20:00", "2026-01-25 19:00"),
        ("tomorrow 8pm", "2026-01-02 19:00"),
        ("monday 20h", "2026-01-05 19:00"),
        ("saturday 20:00", "2026-01-03 19:00"),
        ("4 March 20:00 UTC", "2026-03-04 20:00"),
    ],
)
async def test_dates_as_people_type_them(club, typed, in_utc):
    said = await club.gm("campaign schedule", every_days=7, first=typed, timezone="paris")
    assert stamp(in_utc) in said


async def test_what_a_schedule_refuses(club):
    for options, words in [
        ({"every_days": 7, "first": "03/04/2026 20:00"}, "04 March 2026 or 03 April 2026"),
        ({"every_days": 7, "first": "whenever"}, "cannot read"),
        ({"every_days": 7, "first": "2020-01-01"}, "still to come"),
        ({"every_days": 7, "timezone": "Europe/Lundon"}, "Did you mean Europe/London"),
        ({"every_days": 7, "timezone": "GMT-5"}, "Name a city"),
        ({"every_days": 7, "first": "8"}, "cannot read"),
        ({"every_days": 0}, "from 1 to 365"),
        ({"first": "tomorrow 8pm"}, "give every_days"),
    ]:
        assert (await club.gm("campaign schedule", **options)).is_refusal(words)


async def test_time_zones_are_suggested(club):
    assert "Europe/London" in await club.gm.suggestions("campaign schedule", "timezone", "lond")


async def test_a_year_by_post_with_a_restart_in_the_middle(club):
    await club.pace("orders")
    players = [club.join(f"player {number}") for number in range(6)]
    for number, player in enumerate(players):
        await player.does("character create", name=f"Character {number}")
    await players[0].does("hunt")
    await players[0].does("orders repeat", on=True)
    await club.gm.does(
        "campaign schedule", every_days=10, first="2026-01-10 20:00", timezone="Europe/London"
    )
    for number in range(1, 13):
        assert month(club) == number
        for player in players[1:5]:
            await player("train", ability="hunting", weeks=2)
            await player.does("hunt")
            await player.does("ride")
        await club.env.advance_time(9 * DAY)
        if number == 6:
            await club.restart()
        await club.env.advance_time(DAY)

    papers = club.posts("📰")
    assert len(papers) == 12
    # 20:00 in London is 20:00 UTC until the clocks go forward on 29 March, and then 19:00.
    assert [each.created_at.hour for each in papers] == [20] * 8 + [19] * 4
    reminders = club.posts("No orders have come")
    assert [[member.id for member in each.mentions] for each in reminders] == [[players[5].id]] * 12
    assert club.sheet("Character 5").crowns == 300 + 12 * 25


async def test_downtime_across_several_deadlines_closes_one_month(club):
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.bot.clock.stop()
    await club.env.advance_time(27.9 * DAY)
    await club.restart()
    await club.env.advance_time(DAY)
    assert month(club) == 2
    assert stamp("2026-02-05") in await club.gm("campaign show")


async def test_a_gm_racing_the_schedule_ends_only_one_month(club):
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.advance_time(7 * DAY - 60)
    question = await club.gm("gm advance")
    await club.env.advance_time(120)
    assert (await question.confirm()).is_refusal("no longer month 1")
    await club.env.advance_time(7 * DAY - 120)
    await club.gm.does("gm advance")
    await club.env.advance_time(120)
    assert month(club) == 3


async def test_a_schedule_can_be_turned_off(club):
    await club.gm.does("campaign schedule", every_days=1)
    await club.gm.does("campaign schedule", off=True)
    await club.env.advance_time(2 * DAY)
    assert month(club) == 1


async def test_a_used_deadline_stays_used_unless_its_month_is_undone(club):
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.advance_time(7 * DAY - 1800)
    await club.gm.does("gm advance")
    assert stamp("2026-01-15") in await club.gm("campaign schedule", every_days=10)
    other = await copy_to_another_server(club)
    assert stamp("2026-01-15") in await other.gm("campaign schedule")
    await club.gm.does("gm undo")
    assert stamp("2026-01-08") in await club.gm("campaign schedule")


async def test_a_schedule_changed_from_another_channel_keeps_its_settings(club):
    staff = club.gm.at(club.guild.create_text_channel("staff"))
    await club.gm.does("campaign schedule", every_days=7, timezone="UK")
    await staff.does("campaign schedule", off=True)
    said = await staff("campaign schedule", every_days=3)
    assert f"Europe/London time. Reminders and Gazettes go to <#{club.channel.id}>" in said
    await staff.does("gm advance")
    assert len(club.posts("📰")) == 1


async def test_a_suggested_deadline_is_read_back_in_the_schedules_zone(club):
    await club.gm.does("campaign schedule", every_days=7, timezone="UK")
    staff = club.gm.at(club.guild.create_text_channel("staff"))
    (reading,) = await staff.suggestions("campaign schedule", "first", "saturday at 18")
    assert reading == "Saturday 3 January 2026, 18:00 Europe/London"
    assert stamp("2026-01-03 18:00") in await staff("campaign schedule", first=reading)


async def test_making_everybody_a_gm_is_warned_of(club):
    assert "every member can" in await club.admin("campaign setup", gm_role=club.guild.default_role)


async def test_the_gm_role_can_be_cleared(club):
    assert "Admins only" in await club.admin("campaign setup", clear="gm_role")


async def test_an_undo_leaves_a_deadline_that_the_gm_has_named_since(club):
    await club.gm.does("campaign schedule", every_days=7, first="today 8pm")
    await club.gm.does("gm advance")
    await club.gm.does("campaign schedule", first="20 January 8pm")
    await club.gm.does("gm undo")
    assert stamp("2026-01-20 20:00") in await club.gm("campaign schedule")


@pytest.mark.parametrize("options", [{"off": False}, {"every_days": 7}])
async def test_a_paused_schedule_resumes_as_it_was(club, options):
    await club.gm.does(
        "campaign schedule", every_days=7, first="friday 8pm", timezone="Paris", review=True
    )
    await club.gm.does("campaign schedule", off=True)
    await club.env.advance_time(3 * DAY)
    assert "is paused" in await club.gm("campaign schedule")
    said = await club.gm("campaign schedule", **options)
    assert stamp("2026-01-09 19:00") in said
    assert "closes the orders" in said


async def test_a_paused_schedule_keeps_its_deadline_through_an_import_and_an_undo(club):
    await club.gm.does("campaign schedule", every_days=7, first="today 8pm")
    await club.gm.does("campaign schedule", off=True)
    await club.gm.does("gm advance")
    other = await copy_to_another_server(club)
    assert "is paused" in await other.gm("campaign schedule")
    assert stamp("2026-01-08 20:00") in await other.gm("campaign schedule", off=False)
    await club.gm.does("gm undo")
    assert stamp("2026-01-01 20:00") in await club.gm("campaign schedule", off=False)


async def test_each_clock_that_an_abbreviation_could_mean_is_suggested(club):
    suggested = await club.gm.suggestions("campaign schedule", "timezone", "aest")
    assert suggested == ["Australia/Sydney", "Australia/Brisbane"]


async def test_a_stored_zone_that_is_now_in_doubt_keeps_working(club):
    await club.gm.does("campaign schedule", every_days=7, timezone="Lisbon")
    club.sql("UPDATE campaign SET timezone = 'Portugal'")
    (reading,) = await club.gm.suggestions("campaign schedule", "first", "4 July 8pm")
    assert stamp("2026-07-04 19:00") in await club.gm("campaign schedule", first=reading)


@pytest.mark.parametrize(
    ("first", "zone", "words"),
    [
        ("friday 8pm GMT", {}, "UK or UTC"),
        ("4 July 8pm GMT", {"timezone": "London"}, "UK or UTC"),
        ("friday 8pm UTC+1", {}, "Name a city"),
        ("4 July 8pm UTC+1", {"timezone": "Paris"}, "Name a city"),
        ("friday 11:59", {"timezone": "Paris"}, "11:59am or 11:59pm"),
        ("friday 12:00", {}, "noon or midnight"),
    ],
)
async def test_a_zone_or_an_hour_in_doubt_is_asked_about(club, first, zone, words):
    said = await club.gm("campaign schedule", every_days=7, first=first, **zone)
    assert said.is_refusal(words)


async def test_what_is_in_no_doubt_is_read_and_its_suggestion_reads_back(club):
    await club.gm.does("campaign schedule", every_days=7, timezone="London")
    for first, in_utc in [
        ("friday 8pm GMT", "2026-01-02 20:00"),
        ("4 July 8pm UTC+1", "2026-07-04 19:00"),
        ("2026-01-05 11:59", "2026-01-05 11:59"),
        ("friday noon", "2026-01-02 12:00"),
        ("7d", "2026-01-08 00:00"),
    ]:
        (reading,) = await club.gm.suggestions("campaign schedule", "first", first)
        assert stamp(in_utc) in await club.gm("campaign schedule", first=reading)


async def test_closed_orders_stay_closed_through_a_pause_and_an_import(club, robert):
    await club.pace("orders")
    await club.gm.does("campaign schedule", every_days=7, review=True)
    await club.env.advance_time(8 * DAY)
    await club.gm.does("campaign schedule", off=True)
    assert (await robert("hunt")).is_refusal("have closed")
    other = await copy_to_another_server(club)
    for each in (club, other):
        said = await each.gm("campaign schedule", off=False)
        assert "orders are closed" in said
        assert stamp("2026-01-08") in said
    await club.gm.does("campaign schedule", off=True)
    await club.gm.does("gm advance")
    assert "closed" not in await club.gm("campaign schedule")
    await club.gm.does("gm undo")
    assert (await robert("hunt")).is_refusal("have closed")
