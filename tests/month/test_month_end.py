"""Social Levels, the accounts and the standings."""

from dataclasses import replace

import pytest

from rules.characters.character import Recurring
from rules.characters.service import commission
from rules.characters.society import level_after
from rules.characters.standings import rank
from rules.month.accounts import turn_month
from tests.sheets import ANNE, RULES, house

LEVELS = house("society.levels = true\nmounts.stabling = 3\ncharacters.allowance = 0")


@pytest.mark.parametrize(
    ("most_change", "points", "level"),
    [(1, 99, 5), (3, 99, 7), (3, 18, 6), (3, 17, 5), (3, 14, 4), (3, 4, 4), (3, 3, 3), (2, 0, 2)],
)
def test_a_level_of_four_moves_as_far_as_points_and_the_rules_allow(most_change, points, level):
    assert (
        level_after(house(f"society.most_change = {most_change}"), 4, points, is_supported=True)
        == level
    )


def test_a_level_without_support_falls_by_one_whatever_the_points():
    rules = house("society.most_change = 3")
    assert [level_after(rules, 4, points, is_supported=False) for points in (-9, 99)] == [3, 3]


def test_the_lowest_level_stops_a_fall_and_lifts_nobody():
    rules = house("society.lowest_level = 3")
    assert [level_after(rules, level, -9, is_supported=True) for level in (2, 3, 4)] == [2, 3, 3]


@pytest.mark.parametrize(("purse", "left", "level"), [(14, 0, 4), (13, 7, 3), (5, 5, 3)])
def test_stabling_and_support_are_paid_if_the_purse_just_meets_them(purse, left, level):
    sheet = replace(ANNE, crowns=purse, level=4, month_points=4)
    after, end = turn_month(LEVELS, sheet, mounts_owned=2)
    assert (after.crowns, after.level, end.level_before) == (left, level, 4)


def test_income_comes_before_expenses_and_each_item_counts_once():
    items = (Recurring("Club", -1, 1), Recurring("Fame", 0, 2), Recurring("Estate", 1))
    after, end = turn_month(
        house("characters.allowance = 0"), replace(ANNE, crowns=0, recurring=items)
    )
    assert [each.label for each in end.items] == ["Fame", "Estate", "Club"]
    assert (after.crowns, after.social_points, after.month_points) == (0, 3, 0)


def test_an_npc_pays_no_support_and_keeps_its_level():
    after, _ = turn_month(LEVELS, replace(ANNE, player=None))
    assert (after.crowns, after.level) == (300, 3)


def test_a_new_month_is_shared_between_duty_and_free_weeks():
    after, _ = turn_month(RULES, commission(RULES, ANNE, "infantry", "ensign", None))
    assert (after.weeks, after.duty_weeks) == (3, 1)


def test_equals_share_a_place_unless_the_tiebreak_parts_them():
    values = [(1, "Zoe", 5), (2, "Abel", 5), (3, "Yves", 5), (4, "Bert", 1), (5, "Xena", 9)]
    assert [(each.place, each.name, each.is_tied) for each in rank(values, {3: 1})] == [
        (1, "Xena", False),
        (2, "Yves", False),
        (3, "Abel", True),
        (3, "Zoe", True),
        (5, "Bert", False),
    ]


def test_an_unpaid_expense_costs_no_level_if_support_is_paid():
    items = (Recurring("Estate", 1), Recurring("Opera", -999, 1))
    after, _ = turn_month(LEVELS, replace(ANNE, level=4, month_points=4, recurring=items))
    assert after.level == 4
