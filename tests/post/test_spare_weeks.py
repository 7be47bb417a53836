"""Spare weeks fill what the booked orders leave."""

import re

import pytest

from tests.club import DAY
from tests.helpers import copy_to_another_server, tap_on_panel
from tests.privacy.test_forgotten import forget

CHAPTER = """
[pursuits.carouse]
name = "Carouse"
cost = 120
outcomes = [{ social_points = 1 }]

[pursuits.tea]
name = "Tea"
guests = 2
least_guests = 1

[pursuits.leap]
name = "Leap"
outcomes = [{ dies = true }]
"""


@pytest.fixture(autouse=True)
async def by_post(club, robert):
    await club.house_rules(CHAPTER)
    await club.pace("orders")


async def spare(member, choice):
    orders = await tap_on_panel(member, "Orders")
    return await (await orders.tap("Spare weeks…")).pick("Spare weeks", choice)


async def my_month(member):
    return await (await member("gazette")).tap("My month")


async def weeks_hunted(member):
    return re.findall(r"Week (\d)\W+Hunting", (await my_month(member)).text)


async def test_only_what_is_safe_and_done_alone_is_offered(robert):
    offered = str((await (await tap_on_panel(robert, "Orders")).tap("Spare weeks…")).controls)
    assert [each for each in ("Carouse", "Tea", "Leap", "2 weeks") if each in offered] == [
        "Carouse"
    ]


async def test_they_fill_a_week_that_falls_through_and_stand_until_stopped(club, robert):
    await robert.does("do", pursuit="Tea", week=2)
    assert "Week 1 · spare: Hunting" in await spare(robert, "Hunt")
    for _ in range(2):
        await club.gm.does("gm advance")
        assert await weeks_hunted(robert) == list("1234")
    await spare(robert, "Nothing")
    await club.gm.does("gm advance")
    assert not await weeks_hunted(robert)


async def test_a_party_that_is_held_keeps_its_week(club, robert):
    await club.create("Basil", club.bob)
    await club.bob.does("do", pursuit="Tea", week=1)
    await (await spare(robert, "Hunt")).pick("Week 1", "💌 Tea")
    await club.gm.does("gm advance")
    assert await weeks_hunted(robert) == list("234")


async def test_they_take_no_crowns_that_a_later_week_needs(club, robert):
    await robert.does("do", pursuit="Carouse", week=4)
    assert "Week 2 · free. " in await spare(robert, "Carouse")
    await club.gm.does("gm advance")
    assert club.sheet("Sir Robert").social_points == 2
    assert (await my_month(robert)).text.count("skipped") == 1
    assert not club.posts("had to be skipped")


async def test_a_redone_month_keeps_their_dice_and_locks_them(club, robert):
    await spare(robert, "Hunt")
    await club.gm.does("gm advance")
    first = club.sheet("Sir Robert")
    await club.gm.does("gm undo")
    assert "only a GM" in await spare(robert, "Nothing")
    await club.gm.does("gm advance")
    assert club.sheet("Sir Robert") == first


async def test_they_are_sealed_and_can_be_undone_and_exported(club, robert):
    await spare(robert, "Carouse")
    await spare(robert, "Hunt")
    await club.gm.does("gm undo")
    assert "spare" not in await club.bob("character history", character="Sir Robert")
    assert "No orders yet" not in await club.gm("gm orders")
    other = await copy_to_another_server(club)
    await other.gm.does("gm advance")
    assert other.sheet("Sir Robert").social_points == 2


async def test_they_end_with_a_death(club, robert):
    await spare(robert, "Carouse")
    await robert.does("do", pursuit="Leap", week=1)
    await club.gm.does("gm advance")
    dead = club.sheet("Sir Robert")
    assert (dead.social_points, dead.spare) == (0, ())


@pytest.mark.parametrize(("choice", "is_pinged"), [("Hunt", False), ("Carouse", True)])
async def test_a_reminder_comes_only_if_they_leave_a_week_empty(club, robert, choice, is_pinged):
    await spare(robert, choice)
    await club.gm.does("campaign schedule", every_days=7)
    await club.env.advance_time(6 * DAY + 60)
    ping = f"<@{club.sheet('Sir Robert').player}>"
    assert any(ping in each.content for each in club.posts("⏳")) == is_pinged


async def test_an_erasure_leaves_no_id_in_them(club, robert):
    await spare(robert, "Hunt")
    member = club.sheet("Sir Robert").player
    await forget(robert)
    assert member not in repr(club.sheet("Sir Robert"))


async def test_they_are_listed_in_their_own_weeks(club, robert):
    await robert.does("do", pursuit="Carouse", week=3)
    await spare(robert, "Hunt")
    await club.gm.does("gm advance")
    rolls = await (await robert("gazette")).tap("All rolls")
    for said in (await my_month(robert), rolls):
        assert re.findall(r"Week (\d)\.", said.text) == list("1234")
