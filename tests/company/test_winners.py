"""Who wins a race, its pool of bets, and a called check."""

from dataclasses import replace

from rules.calls.call import Answer, Call, running_order
from rules.racing.bets import Bet, winnings
from rules.racing.race import Entry, Race, finish, ride, ride_rival
from rules.stable.mounts import any_of_quality
from tests.sheets import ANNE, RULES, entered

DERBY = Race(1, "Derby", fee=10, prize=100, rivals=(500,), entries=(Entry(1, 1),), fame=3)


def run(annes, rivals, roll_off=""):
    _, anne = ride(RULES, ANNE, any_of_quality(RULES, "normal"), entered(annes))
    rival = ride_rival(RULES, DERBY, 1, entered(rivals))
    places = finish(DERBY, [rival, anne], entered(roll_off))
    return [(each.place, each.runner.key, each.winnings, each.fame) for each in places]


ANNE_WINS = [(1, ANNE.id, 110, 3), (2, -1, 0, 0)]


def test_the_highest_total_takes_the_prize_the_fees_and_the_fame():
    assert run("2 5", "5 4") == ANNE_WINS


def test_nobody_is_paid_when_a_rival_wins():
    assert run("2 4", "2 5") == [(1, -1, 0, 0), (2, ANNE.id, 0, 0)]


def test_a_tie_goes_to_the_better_result():
    assert run("5 4", "2 4", roll_off="6 1") == ANNE_WINS


def test_a_dead_heat_is_rolled_off_until_it_breaks():
    assert run("2 4", "2 4", roll_off="3 3 1 6") == ANNE_WINS


def test_a_pool_is_shared_by_stake_and_odd_crowns_go_to_the_earliest():
    bets = [Bet(1, 7, 1), Bet(2, 7, 1), Bet(2, 7, 1), Bet(3, -1, 7)]
    assert winnings(bets, 7) == {1: 4, 2: 6}


def test_the_best_of_a_call_have_the_best_result_and_then_the_most_points():
    answers = [Answer("A", 2, 12), Answer("B", 1, 4), Answer("C", 1, 9), Answer("D", 1, 9)]
    call = Call(1, "Hunting", "hunting", "", answers={str(n): a for n, a in enumerate(answers)})
    assert [each.name for each in running_order([call])[0]] == ["C", "D"]


def test_every_entry_adds_its_fee_to_the_purse():
    assert replace(DERBY, entries=(Entry(1, 1), Entry(2, 2))).purse == 120


def test_each_rival_rides_under_its_own_name_and_score():
    race = replace(DERBY, rivals=(300, 400, 500), rival_names=("Ajax", "Hector"))
    rivals = [ride_rival(RULES, race, number, entered("1 1")) for number in (1, 2, 3)]
    assert [each.name for each in rivals] == ["Ajax", "Hector", "Rival 3"]
    assert [each.score for each in rivals] == [300, 400, 500]
