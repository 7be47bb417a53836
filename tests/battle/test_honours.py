"""Death, mentions, promotion and plunder."""

from fractions import Fraction

import pytest

from rules.battle.battle import fight, risk
from rules.battle.honours import on_offer
from rules.characters.service import commission
from rules.frame import FACES
from rules.stable.mounts import any_of_quality
from tests.sheets import ANNE, RULES, entered, house

HONOURS = house("""
ranks.army.lieutenant = { promotes_to = "captain", plunder_modifier = -1 }
[battle.honours.Siege]
mention = [11, 9, 12, 12, 10, 8]
promotion = [9, 7, 10, 10, 8, 6]
plunder = [9, 8, 11, 12, false, false]
plunder_dice = [3, 2, 1, 1, 0, 0]
plunder_crowns = [100, 50, 10, 10, 0, 0]
""")
LIEUTENANT = commission(HONOURS, ANNE, "infantry", "lieutenant", None)
SURVIVES = "5 1 1"  # with Battle Result 2


def besiege(soldier, mention="1 1", promotion="1 1", plunder="1 1", worth=""):
    dice = entered(f"{SURVIVES} {mention} {promotion} {plunder} {worth}")
    return fight(HONOURS, soldier, "Siege", 0, 0, None, dice)[0]


@pytest.mark.parametrize(
    ("riding", "rank", "mentions"), [(300, "captain", 0), (299, "lieutenant", 1)]
)
def test_one_who_rides_too_poorly_for_the_next_rank_is_mentioned_instead(riding, rank, mentions):
    after = besiege(LIEUTENANT.with_score("equestrian", riding), promotion="3 4")
    assert (after.rank, after.mentions) == (rank, mentions)


def test_the_risks_offer_no_promotion_to_one_who_rides_too_poorly():
    good = risk(HONOURS, LIEUTENANT, "Siege", 0, 0, None)
    poor = risk(HONOURS, LIEUTENANT.with_score("equestrian", 299), "Siege", 0, 0, None)
    assert poor.promotion == 0 < good.promotion
    assert good.mention < poor.mention < good.mention + good.promotion


def test_the_risks_are_exact_and_only_the_living_are_honoured():
    # Battle Results 5, 4, 4, 3, 2 and 2: the ways in 36 to survive, and then to be promoted.
    ways = [(30, 15), (35, 6), (35, 6), (35, 6), (26, 21), (26, 21)]
    found = risk(HONOURS, LIEUTENANT, "Siege", 0, 0, None)
    assert found.death == 1 - Fraction(sum(lives for lives, _ in ways), 6 * 36)
    assert found.promotion == Fraction(sum(lives * step for lives, step in ways), 6 * 36 * 36)


def test_rolls_that_fall_one_short_win_nothing():
    assert besiege(LIEUTENANT, mention="4 4", promotion="3 3", plunder="3 3") == LIEUTENANT


def test_a_mention_and_plunder_are_worth_their_own_dice():
    after = besiege(LIEUTENANT, mention="4 5", plunder="3 4", worth="4 2 3")
    assert (after.mentions, after.social_points, after.crowns) == (1, 4, 300 + 5 * 50)


@pytest.mark.parametrize(
    ("bravery", "riding", "numbers"),
    [(0, None, [9, 7, 7]), (2, None, [7, 5, 7]), (0, 1, [8, 6, 6]), (0, 6, [10, 8, 8])],
)
def test_bravery_riding_and_rank_move_the_numbers_to_reach(bravery, riding, numbers):
    table = HONOURS.battle.honours_in("Siege")
    offered = on_offer(HONOURS, LIEUTENANT, table, 2, bravery, riding)
    assert [each.number for each in offered] == numbers


@pytest.mark.parametrize(
    ("modifier", "roll", "status"), [(0, "4 4", "dead"), (0, "3 4", "alive"), (1, "4 4", "alive")]
)
def test_a_roll_that_reaches_the_death_number_kills(modifier, roll, status):
    assert fight(RULES, ANNE, "Siege", 0, modifier, None, entered(f"5 {roll}"))[0].status == status


@pytest.mark.parametrize(("score", "face", "change"), [(600, 6, 1), (500, 6, 0), (100, 1, -1)])
def test_only_the_best_and_worst_riding_move_the_death_number(score, face, change):
    rider = ANNE.with_score("equestrian", score)
    mount = any_of_quality(RULES, "normal")
    _, battle = fight(RULES, rider, "Siege", 0, 0, mount, entered(f"{face} 5"))
    assert battle.death_number == 8 + change


def test_house_rules_can_make_bravery_count_double():
    table = HONOURS.battle.honours_in("Siege")
    offered = on_offer(house("battle.honours_bravery = 2"), ANNE, table, 2, 2, None)
    assert [each.number for each in offered] == [5, 3, 8]


def test_a_riders_risk_of_death_is_the_mean_of_every_riding_die_and_battle_die():
    mount = any_of_quality(RULES, "purebred")
    battles = [
        fight(RULES, ANNE, "Siege", 0, 0, mount, entered(f"{riding} {battle}"))[1]
        for riding in FACES
        for battle in FACES
    ]
    found = risk(RULES, ANNE, "Siege", 0, 0, mount)
    assert found.death == sum(each.chance_of_death for each in battles) / 36
    assert found.plunder == 0
