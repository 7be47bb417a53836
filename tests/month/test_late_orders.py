"""A GM takes a late order by tapping."""

import pytest

from tests.helpers import tap_on_panel


@pytest.fixture(autouse=True)
async def _by_post(club):
    await club.create("Sir Robert", club.ann)
    await club.pace("orders")


async def test_a_gm_reopens_the_month_and_books_for_a_player(club):
    await club.ann.does("hunt")
    await club.gazette()
    await club.ann.does("ride")
    listed = await tap_on_panel(club.gm, "All orders")
    question = await listed.tap("Reopen month 1…")
    assert "What was booked for month 2 goes too" in question
    undone = await question.confirm()
    assert "is open again" in undone
    assert "→" not in undone
    listed = await tap_on_panel(club.gm, "All orders")
    planner = await listed.pick("Book for", "Sir Robert")
    await planner.pick("Week 2", "Ride")
    assert [each.terms.ability for each in club.sheet("Sir Robert").orders] == [
        "hunting",
        "equestrian",
    ]


async def test_a_stale_screen_reopens_no_older_month(club):
    await club.gazette()
    stale = await tap_on_panel(club.gm, "All orders")
    await club.gazette()
    assert (await stale.tap("Reopen month 1…")).is_refusal("It is now month 3")
