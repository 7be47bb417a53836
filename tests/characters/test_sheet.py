"""A character's purse, post, mounts and orders."""

from dataclasses import replace

import pytest

from rules.characters.order import LessonsTerms, Order, OutingTerms, Ruling, WordsTerms
from rules.characters.service import commission, riding_shortfall
from rules.checks.hunt_and_ride import set_out
from rules.errors import Refusal
from rules.lessons.courses import take_course
from rules.post.orders import plan
from rules.rulings.in_words import ruled_on
from rules.stable.mounts import HIRED, Mount, battle_mount, race_mount, resale_price, usual_mount
from rules.weeks.activity import Situation
from tests.sheets import ANNE, RULES, house

OWN = Mount(1, "Bess", "normal", "horse", owner=ANNE.id)
BORROWED = Mount(2, "Dobbin", "normal", "horse", owner=9, borrower=ANNE.id)


def test_the_last_crown_can_be_spent_and_no_more():
    assert ANNE.charged(300, "That").crowns == 0
    with pytest.raises(Refusal, match="1 Crown short"):
        ANNE.charged(301, "That")


@pytest.mark.parametrize(
    ("branch", "rank", "needed"),
    [
        ("cavalry", "trooper", 300),
        ("cavalry", "surgeon", None),
        ("infantry", "captain", 300),
        ("infantry", "lieutenant", None),
    ],
)
def test_which_posts_need_a_rider(branch, rank, needed):
    soldier = commission(RULES, ANNE, branch, rank, None)
    assert riding_shortfall(RULES, soldier.with_score("equestrian", 299)) == needed
    assert riding_shortfall(RULES, soldier.with_score("equestrian", 300)) is None


@pytest.mark.parametrize(
    ("branch", "post"), [("cavalry", ("major", "Blues")), ("navy", ("midshipman", None))]
)
def test_a_post_is_kept_only_within_its_branch(branch, post):
    after = commission(
        RULES, commission(RULES, ANNE, "cavalry", "major", "Blues"), branch, None, None
    )
    assert (after.rank, after.regiment) == post


def test_a_cavalryman_learns_to_ride_for_nothing():
    trooper = commission(RULES, ANNE, "cavalry", None, None)
    assert take_course(RULES, trooper, "equestrian", 2, "free")[0].crowns == 300


def test_a_course_says_what_the_cap_wasted():
    assert take_course(RULES, ANNE.with_score("hunting", 590), "hunting", 2, "free")[1].wasted == 15


def test_the_longest_course_within_the_purse_is_advised():
    with pytest.raises(Refusal, match="3 weeks is within reach"):
        take_course(RULES, replace(ANNE, crowns=50), "hunting", 4, "free")


@pytest.mark.parametrize(
    ("chosen", "stable", "usual", "racing", "fighting"),
    [
        (None, [BORROWED, OWN], OWN, OWN, OWN),
        (BORROWED.id, [OWN, BORROWED], BORROWED, BORROWED, BORROWED),
        (HIRED, [OWN], None, OWN, None),
        (None, [BORROWED], None, BORROWED, BORROWED),
    ],
)
def test_which_mount_is_ridden(chosen, stable, usual, racing, fighting):
    rider = replace(ANNE, usual_mount=chosen)
    found = [choose(rider, stable) for choose in (usual_mount, race_mount, battle_mount)]
    assert found == [usual, racing, fighting]


def test_a_resale_is_rounded_down():
    assert resale_price(house("mounts.normal.price = 999"), OWN) == 499


def test_outings_are_priced_and_counted_up_to_their_limit():
    rules = house("[abilities.hunting]\nouting_price = 15\noutings_per_month = 2")
    after = set_out(rules, set_out(rules, ANNE, "hunting", "monthly"), "hunting", "monthly")
    assert (after.crowns, after.weeks) == (270, 2)
    with pytest.raises(Refusal, match="2 Hunting outings"):
        set_out(rules, after, "hunting", "monthly")


@pytest.mark.parametrize(("crowns", "purse", "points"), [(-300, 0, 2), (-301, 300, 0)])
def test_a_ruling_that_cannot_be_met_is_foreseen_and_still_takes_its_weeks(crowns, purse, points):
    order = Order(WordsTerms("Dine", 2, Ruling("", crowns, 2)), week=1)
    after, event = ruled_on(Situation(RULES, ANNE, stable=(), pace="orders"), order.terms, 1)
    assert (after.crowns, after.social_points, after.weeks) == (purse, points, 2)
    _, (booking,) = plan(RULES, replace(ANNE, orders=(order,)))
    assert (booking.obstacle is None) == (event.unmet is None)
    assert booking.price == 300 - purse


def test_a_civilian_is_freed_from_duty():
    after = commission(RULES, ANNE.with_weeks(1, 2), "civilian", None, None)
    assert (after.weeks, after.duty_weeks) == (3, 0)


@pytest.mark.parametrize(("rank", "regiment"), [("major", None), (None, "Blues")])
def test_a_civilian_has_no_post(rank, regiment):
    with pytest.raises(Refusal, match="no rank or regiment"):
        commission(RULES, ANNE, "civilian", rank, regiment)


def test_a_listed_regiment_keeps_to_its_branch():
    with pytest.raises(Refusal, match="Blues are cavalry"):
        commission(RULES, ANNE, "infantry", None, "the blues")


def test_a_plan_prices_each_order_and_marks_one_that_cannot_be_paid_for():
    orders = (
        Order(OutingTerms("hunting"), week=1),
        Order(LessonsTerms("hunting", 2), week=2),
        Order(LessonsTerms("hunting", 1), week=4),
    )
    after, bookings = plan(RULES, replace(ANNE, crowns=30, orders=orders))
    assert [(each.first_week, each.price) for each in bookings] == [(1, 0), (2, 25), (4, 0)]
    assert "costs 10 Crowns" in bookings[-1].obstacle
    assert after.crowns == 5
