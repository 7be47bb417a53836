"""Each control of the planner does what its label says."""

import pytest

from cogs.kit.verbs import Verb
from tests.controls import send_control
from tests.helpers import copy_to_another_server, tap_on_panel


@pytest.fixture
async def planner(club, robert):
    await club.pace("orders")
    return await tap_on_panel(robert, "Orders")


@pytest.fixture
async def repeating(club, robert, planner):
    """The planner of month 2, in which month 1's hunt repeats."""
    booked = await planner.pick("Week 1", "Hunt")
    await booked.tap("Repeat monthly")
    await club.gm.does("gm advance")
    return await tap_on_panel(robert, "Orders")


def booked_abilities(club):
    return [order.terms.ability for order in club.sheet("Sir Robert").orders]


async def test_a_hired_mount_is_ridden_though_one_is_bought_later(club, robert, planner):
    assert "Equestrian on a hired mount" in await planner.pick("Week 1", "Ride a hired")
    await robert.does("stable buy", name="Eclipse", quality="purebred")
    assert "on the usual mount (now Eclipse)" in await robert("ride")
    await club.gm.does("gm advance")
    rolls = await (await robert("gazette")).tap("All rolls")
    assert rolls.text.count("Eclipse") == 1


async def test_the_usual_mount_is_booked_by_name(robert, planner):
    await robert.does("stable buy", name="Eclipse", quality="purebred")
    planner = await tap_on_panel(robert, "Orders")
    assert "Week 1 · Equestrian on Eclipse" in await planner.pick("Week 1", "Ride Eclipse")


async def test_a_posted_ride_that_names_no_mount_books_the_usual_one(club, robert, planner):
    _, _, campaign, *values = planner.controls[4]["custom_id"].split(":")
    await send_control(robert, Verb.WEEK, campaign, *values, choice="equestrian/0/")
    assert [order.terms.mount for order in club.sheet("Sir Robert").orders] == [None]


async def test_a_stale_ride_says_that_the_mount_was_sold(robert):
    await robert.does("stable buy", name="Eclipse", quality="purebred")
    panel = await robert("play")
    await robert.does("stable sell", mount="Eclipse")
    assert "has been sold" in await panel.tap("Ride")


async def test_a_stale_ride_says_that_the_mount_was_recalled(club, robert, planner):
    await club.create("Dent", club.bob)
    await club.bob.does("stable buy", name="Hero", quality="normal")
    await club.bob.does("stable lend", mount="Hero", to="Sir Robert")
    planner = await tap_on_panel(robert, "Orders")
    await club.bob.does("stable recall", mount="Hero")
    assert "Hero has been recalled" in await planner.pick("Week 1", "Ride Hero")


@pytest.mark.parametrize(("answer", "left"), [("Go ahead", "hunting"), ("Cancel", "equestrian")])
async def test_last_months_orders_replace_others_only_if_confirmed(club, repeating, answer, left):
    changed = await repeating.pick("Week 1", "Ride")
    question = await changed.tap("Same as last month")
    assert "week 1 (Equestrian on a hired mount) would be cancelled" in question
    assert "Still free" in await question.tap(answer)
    assert booked_abilities(club) == [left]


async def test_a_change_is_for_one_month_even_if_that_is_redone(club, repeating):
    assert "this month only" in await repeating.pick("Week 1", "Ride")
    before = club.everything()
    await club.gm.does("gm advance")
    await club.gm.does("gm undo")
    assert club.everything() == before
    await club.gm.does("gm advance")
    assert booked_abilities(club) == ["hunting"]


async def test_a_change_for_one_month_survives_an_export(club, repeating):
    await repeating.pick("Week 1", "Nothing")
    other = await copy_to_another_server(club)
    await other.gm.does("gm advance")
    assert booked_abilities(other) == ["hunting"]


async def test_one_tap_makes_a_change_repeat(club, repeating):
    changed = await repeating.pick("Week 1", "Ride")
    assert "repeat every month" in await changed.tap("Use these every month")
    await club.gm.does("gm advance")
    assert booked_abilities(club) == ["equestrian"]


async def test_orders_booked_after_repeating_nothing_all_repeat(club, robert, planner):
    await planner.tap("Repeat monthly")
    await robert.does("hunt")
    await robert.does("ride")
    await club.gm.does("gm advance")
    assert booked_abilities(club) == ["hunting", "equestrian"]


async def test_a_stale_planner_is_redrawn_and_repeats_nothing(club, planner):
    await club.gm.does("gm advance")
    said = await planner.tap("Repeat monthly")
    assert "orders for month 2" in said.now
    assert not club.sheet("Sir Robert").repeats_orders


async def test_an_edit_starts_from_the_words_and_the_length(robert, planner):
    await robert.does("orders add", text="Elope", weeks=2)
    planner = await tap_on_panel(robert, "Orders")
    form = await (await planner.tap("2")).tap("In words…")
    parts = form.result.modal["components"]
    text, weeks = (each["component"] for each in parts if "component" in each)
    assert text["value"] == "Elope"
    assert [each["value"] for each in weeks["options"] if each.get("default")] == ["2"]
    assert "Weeks 1–2 · “Marry”" in await form.submit(text="Marry", weeks=["2"])


async def test_only_its_player_opens_an_order_to_edit_it(club, robert, planner):
    await robert.does("orders add", text="Elope")
    _, _, campaign, *values = planner.controls[4]["custom_id"].split(":")
    said = await send_control(club.bob, Verb.WEEK, campaign, *values, choice="edit words")
    assert not said.result.modal
    assert "Elope" not in said


async def test_a_barred_course_gives_its_own_cause(club):
    await club.pace("orders")
    await club.create("Anne", club.ann, hunting=6, crowns=0)
    planner = await tap_on_panel(club.ann, "Orders")
    lessons = await planner.pick("Week 1", "Lessons")
    assert "lessons stop at 6" in lessons
    assert "costs 10 Crowns" in lessons


async def test_a_course_that_overruns_the_month_is_not_offered(planner):
    lessons = await planner.pick("Week 4", "Lessons")
    assert all(each["label"].endswith("1 week") for each in lessons.controls[0]["options"])
    _, _, campaign, *values = lessons.controls[0]["custom_id"].split(":")
    said = await send_control(planner.member, Verb.WEEK, campaign, *values, choice="hunting/2/")
    assert "cannot begin in week 4" in said


async def test_an_outing_over_its_limit_says_so(club, robert, planner):
    await club.house_rules("abilities.hunting.outings_per_month = 1")
    assert "allow 1 Hunting outing" in await planner.pick("Week 1", "Hunt")


async def test_the_menu_moves_on_to_the_next_free_week(planner):
    for week in range(1, 5):
        assert planner.controls[4]["placeholder"].startswith(f"Week {week}")
        planner = await planner.pick("Week", "Hunt")
    assert "Your month is full" in planner


async def test_an_invitation_is_taken_up_from_the_menu(club, robert, planner):
    await club.house_rules('[pursuits.tea]\nname = "Tea"\nguests = 1')
    await club.create("Basil", club.bob)
    await club.create("Clare", club.cat)
    await club.bob.does("do", pursuit="Tea", week=3)
    own, rivals = [await tap_on_panel(each, "Orders") for each in (robert, club.cat)]
    assert "Week 3 · Tea, as a guest" in await own.pick("Week 1", "💌 Tea")
    assert "is full" in await rivals.pick("Week 1", "💌 Tea")
    assert "💌" not in str((await tap_on_panel(club.cat, "Orders")).controls)
