"""What holds for every preset, and for a campaign that adopted an earlier one."""

import json
from itertools import pairwise, product
from operator import ge
from typing import get_args

import pytest

from rules.book.amounts import expression
from rules.book.house_rules import NO_HOUSE_RULES, Preset, with_preset
from rules.book.rulebook import rulebook_with
from rules.frame import RESULTS
from tests.club import FIXTURES, club_from

FAILURES = (4, 5, 6)
LEVELS = range(1, 21)
RELEASE_3 = FIXTURES / "release-3"


@pytest.fixture(params=get_args(Preset))
def rulebook(request):
    return rulebook_with(with_preset(NO_HOUSE_RULES, request.param))


def added_by(outcome, rulebook, level):
    """All that an outcome adds, as numbers of which more is better."""
    return {
        "crowns": expression(outcome.crowns).mean(level=level),
        "points": expression(outcome.social_points).mean(level=level),
        "gains": bool(outcome.gain),
        "commission": bool(outcome.commission),
        "keeps": not outcome.lose,
        "lives": not outcome.dies,
        **{ability: outcome.scores.get(ability, 0) for ability in rulebook.abilities},
    }


def test_what_an_outcome_adds_never_grows_as_the_result_worsens(rulebook):
    for key, pursuit in rulebook.pursuits.items():
        pairs = [(pursuit.winner, pursuit.loser)]
        if pursuit.check or pursuit.battle:
            outcomes = [pursuit.outcome_of(result) for result in RESULTS]
            pairs += pairwise(outcomes)
        for (better, worse), level in product(pairs, LEVELS):
            most = added_by(better, rulebook, level)
            for what, amount in added_by(worse, rulebook, level).items():
                assert amount <= most[what], (key, what)


def test_a_failed_check_lowers_the_score_even_of_a_winner(rulebook):
    for result in FAILURES:
        change = rulebook.check.score_change[result - 1]
        assert change < 0
        for key, pursuit in rulebook.pursuits.items():
            if ability := pursuit.check:
                added = pursuit.outcome_of(result).scores.get(ability, 0)
                for placing in (pursuit.winner, pursuit.loser):
                    assert change + added + placing.scores.get(ability, 0) < 0, key


def test_a_failed_check_costs_points_on_average_but_for_a_winners_prize(rulebook):
    for (key, pursuit), result, level in product(rulebook.pursuits.items(), FAILURES, LEVELS):
        if pursuit.check:
            lost = -3.5 * rulebook.check.social_dice[result - 1]
            assert added_by(pursuit.outcome_of(result), rulebook, level)["points"] < lost, key


def test_no_lessons_are_cheaper_than_the_rulebooks(rulebook):
    standard = rulebook_with().training
    for key in rulebook.abilities:
        training = rulebook.courses(key)
        assert all(map(ge, training.crowns, standard.crowns)), key
        assert all(map(ge, standard.gain, training.gain)), key


async def rules_in_force(club):
    return json.loads(await club.export("json"))["house_rules"]


async def test_a_running_campaign_keeps_the_town_that_it_adopted(tmp_path):
    adopted = json.loads((RELEASE_3 / "campaign.json").read_bytes())["house_rules"]
    async with club_from(RELEASE_3, tmp_path) as club:
        await club.gazette()
        assert await rules_in_force(club) == adopted
        await club.pace("monthly")
        before = club.sheet("Sir Robert")
        await club.ann.does("train", ability="fencing", weeks=1)
        assert club.sheet("Sir Robert").scores["fencing"] == before.scores["fencing"] + 50


async def test_a_running_campaign_takes_the_new_town_whole_and_can_go_back(tmp_path):
    async with club_from(RELEASE_3, tmp_path) as club:
        adopted = await rules_in_force(club)
        sheets = club.states("character")
        await club.preset("town")
        assert await rules_in_force(club) == json.loads(with_preset(NO_HOUSE_RULES, "town"))
        assert club.states("character") == sheets
        await club.gm.does("gm undo")
        assert await rules_in_force(club) == adopted
