import random
from dataclasses import replace

import pytest


@pytest.fixture(autouse=True)
async def _by_post(club):
    await club.pace("orders")


async def test_orders_are_booked_privately(club, robert):
    await robert.does("train", ability="hunting", weeks=3)
    receipt = await robert("hunt", quarry="boar")
    assert receipt.private
    assert "Weeks 1–3 · Hunting lessons, 50 Crowns\nWeek 4 · Hunting: boar" in receipt
    assert club.sheet("Sir Robert").crowns == 300
    assert "books" not in await club.bob("character history", character="Sir Robert")


async def test_a_booking_is_checked_at_once_against_the_weeks_booked(club, robert):
    await robert.does("train", ability="hunting", weeks=3)
    await robert.does("hunt")
    assert (await robert("ride")).is_refusal("counts what is already booked")


async def test_orders_can_be_cleared(club, robert):
    await robert.does("train", ability="hunting", weeks=3)
    await robert.does("hunt")
    await robert.does("orders clear")
    assert "Week 1 · free" in await robert("orders show")


async def test_lessons_are_checked_against_those_already_booked(club):
    await club.create("Anne", club.ann, hunting=5.9, crowns=15)
    await club.ann.does("train", ability="hunting", weeks=1)
    assert (await club.ann("train", ability="hunting", weeks=1)).is_refusal("lessons stop at 6")
    assert (await club.ann("train", ability="equestrian", weeks=1)).is_refusal(
        "has 5. That counts what is already booked"
    )


async def test_a_gm_rolls_at_once_unless_booking(club, robert):
    await club.create("Idle", club.bob)
    assert "Result" in await club.gm("hunt", character="Sir Robert")
    assert "Week 1" in await club.gm("hunt", character="Sir Robert", book=True)
    assert (await club.gm("hunt", character="Idle", book=True, dice="6")).is_refusal("month's end")


async def test_the_gm_is_told_who_has_sent_orders(club, robert):
    await club.create("Idle", club.bob)
    await club.gm.does("hunt", character="Sir Robert", book=True)
    listed = await club.gm("gm orders")
    assert "No orders yet: 1: Idle" in listed
    assert "Sir Robert: Week 1" in listed
    question = await club.gm("gm advance")
    assert "1 order will be carried out" in question
    assert "No orders have come from Idle" in question


async def test_only_the_impossible_orders_are_skipped(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("train", ability="hunting", weeks=1)
    await robert.does("train", ability="equestrian", weeks=1)
    await robert.does("ride", mount="Bess")
    await robert.does("hunt", quarry="fox")
    await robert.does("stable sell", mount="Bess")
    await club.gm.does("gm adjust", character="Sir Robert", field="hunting", change="=6")
    await club.gm.does("gm adjust", character="Sir Robert", field="crowns", change="=0")
    before = club.everything()
    await club.gm.does("gm advance")
    paper = await robert("gazette")
    rolls = await paper.tap("All rolls")
    for words in (
        "lessons stop at 6",
        "costs 10 Crowns",
        "Bess is no longer there",
        "Hunting (fox)",
    ):
        assert words in rolls
    assert (club.sheet("Sir Robert").orders, club.sheet("Sir Robert").crowns) == ((), 25)
    await club.gm.does("gm undo")
    assert club.everything() == before


async def test_orders_repeat_until_that_is_turned_off(club, robert):
    await robert.does("train", ability="hunting", weeks=1)
    await robert.does("orders repeat", on=True)
    await club.gm.does("gm advance")
    await robert.does("orders repeat", on=False)
    await club.gm.does("gm advance")
    await club.gm.does("gm advance")
    assert club.sheet("Sir Robert").scores["hunting"] == 520


async def test_booked_orders_outlive_a_change_of_pace(club, robert):
    await robert.does("train", ability="hunting", weeks=1)
    await robert.does("orders repeat", on=True)
    question = await club.admin("campaign setup", pace="monthly")
    assert "1 order" in question
    await question.confirm()
    assert "Week 1" in await robert("orders show")
    await club.gm.does("gm advance")
    assert club.sheet("Sir Robert").scores["hunting"] == 510
    assert not club.sheet("Sir Robert").repeats_orders


async def test_the_same_dice_give_the_same_sheets_by_orders_as_live(club):
    week_by_week = [
        ("ann", "hunt", {}),
        ("bob", "train", {"ability": "equestrian", "weeks": 2}),
        ("ann", "ride", {}),
        ("ann", "train", {"ability": "hunting", "weeks": 1}),
        ("bob", "ride", {"mount": "Bess"}),
        ("ann", "hunt", {}),
        ("bob", "hunt", {}),
    ]
    sheets = []
    for each in (club, await club.elsewhere()):
        await each.create("Anne", each.ann, dice="3 4 5")
        await each.create("Bertie", each.bob, dice="4 3 2")
        await each.bob.does("stable buy", name="Bess", quality="purebred")
        club.dice.random = random.Random(7)
        for _ in range(2):
            for member, command, options in week_by_week:
                await getattr(each, member).does(command, **options)
            await each.gm.does("gm advance")
        sheets.append(
            [replace(sheet, player=None, last_orders=()) for sheet in each.states("character")]
        )
    assert sheets[0] == sheets[1]
    assert sheets[0][0].social_points != 0


async def test_two_gms_confirming_advance_one_month(club):
    first = await club.gm("gm advance")
    second = await club.admin("gm advance")
    await first.confirm()
    assert (await second.confirm()).is_refusal("no longer month 1")
    assert len(club.posts("📰")) == 1


async def test_others_never_learn_of_orders_from_an_undo_or_a_retirement(club, robert):
    await robert.does("hunt")
    await club.gm.does("gm advance")
    question = await club.gm("gm undo")
    assert "orders 0 → 1" in question
    assert "orders" not in await question.confirm()
    await robert.does("character retire")
    assert "orders" not in await club.bob("character history", character="Sir Robert")
