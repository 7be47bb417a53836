"""Signs and boundaries that a slip of one character would change."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from rules.battle.battle import fight
from rules.book.house_rules import amend
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character, starting_score
from rules.characters.service import commission, complete_regiment
from rules.checks.check import read_table
from rules.dice import Dice
from rules.errors import BadFile, Refusal
from rules.lessons.courses import shorter_course, take_course
from rules.month.schedule import Schedule, find_zone
from rules.names import clean_name, clean_reason
from rules.numbers import counted, parse_whole
from rules.post.refitting import require_playable
from rules.racing.race import ride
from rules.roster import roster
from rules.roster.rows import Source, Worksheet
from rules.stable.mounts import any_of_quality
from rules.weeks.spending import spend_weeks

RULES = rulebook_with()
ANNE = Character(1, "Anne", dict.fromkeys(RULES.abilities, 500), 300)
WEEKLY = Schedule(datetime.fromisoformat("2026-03-21 20:00"), 7, "Europe/London")
FIRST_DEADLINE = datetime(2026, 3, 21, 20, tzinfo=UTC)


def entered(faces):
    return Dice(lambda sides: 1, entered=faces)


def house(toml):
    return rulebook_with(amend("{}", toml))


def test_a_better_mount_moves_the_result_toward_one():
    assert [read_table(RULES, 500, 4, steps) for steps in (-1, 0, 1)] == [4, 3, 2]


@pytest.mark.parametrize(("bravery", "in_36"), [(0, 15), (1, 21), (6, 36), (-4, 1), (-5, 0)])
def test_bravery_and_the_chance_of_death(bravery, in_36):
    _, battle = fight(
        RULES, ANNE, "Field Operations", bravery, modifier=0, mount=None, dice=entered("2")
    )
    assert (battle.death_number, battle.chance_of_death) == (8 - bravery, Fraction(in_36, 36))


@pytest.mark.parametrize(("score", "faces", "total"), [(800, "6 6", 7), (200, "1 1", 0)])
def test_a_race_total_is_not_clamped(score, faces, total):
    rider = ANNE.with_score("equestrian", score)
    assert ride(RULES, rider, any_of_quality(RULES, "normal"), entered(faces))[1].total == total


def test_points_add_to_the_total_and_to_the_month():
    sheet = replace(ANNE, social_points=10, month_points=1).with_points(3)
    assert (sheet.social_points, sheet.month_points) == (13, 4)


def test_a_starting_bonus_adds():
    rules = house("abilities.hunting.starting_bonus = 2")
    assert starting_score(rules, "hunting", entered("3")).score == 500


@pytest.fixture
def cornet():
    """She has three free weeks and one of duty."""
    return replace(commission(RULES, ANNE, "cavalry", "cornet", None), weeks=3, duty_weeks=1)


def test_duty_and_free_weeks_together_make_a_whole_course(cornet):
    pupil, course = take_course(RULES, cornet, "equestrian", 4, "monthly")
    assert (pupil.weeks, pupil.duty_weeks, course.duty_weeks) == (0, 0, 1)


def test_hunting_lessons_are_no_duty(cornet):
    _, course = take_course(RULES, cornet, "hunting", 1, "monthly")
    assert course.duty_weeks == 0


def test_a_week_of_duty_is_not_free_to_spend(cornet):
    with pytest.raises(Refusal):
        spend_weeks(cornet, 4, "monthly")


def test_lessons_at_the_cap_are_refused():
    with pytest.raises(Refusal):
        take_course(RULES, ANNE.with_score("hunting", 600), "hunting", 1, "free")


@pytest.mark.parametrize(("score", "weeks", "shorter"), [(575, 4, 2), (560, 3, None)])
def test_a_shorter_course_is_offered_if_it_reaches_the_cap_too(score, weeks, shorter):
    _, course = take_course(RULES, ANNE.with_score("hunting", score), "hunting", weeks, "free")
    offer = shorter_course(RULES, ANNE, course)
    assert (offer.weeks if offer else None) == shorter


def test_a_regiments_prefix_counts_only_in_its_branch():
    assert complete_regiment(RULES, "cavalry", "Life") == "Life Guards"
    assert complete_regiment(RULES, "navy", "Life") == "Life"


def test_a_rank_must_be_in_the_rules():
    admiral = commission(RULES, ANNE, "navy", "admiral", None)
    require_playable(RULES, admiral)
    with pytest.raises(Refusal):
        require_playable(house("ranks.navy.admiral = false"), admiral)


def test_dice_say_when_none_were_entered():
    assert not entered(None).were_entered


def test_entered_dice_must_all_be_used():
    dice = entered("1 2 3")
    dice.roll_many(2)
    with pytest.raises(Refusal, match="entered 3, and this roll uses 2 dice"):
        dice.require_all_used()


def test_no_deadline_comes_before_the_first():
    assert WEEKLY.deadline_after(FIRST_DEADLINE - timedelta(days=90)) == FIRST_DEADLINE


def test_a_deadline_is_past_at_its_own_moment():
    assert WEEKLY.deadline_after(FIRST_DEADLINE) == FIRST_DEADLINE + timedelta(days=7)


def test_a_deadline_keeps_its_hour_when_the_clocks_go_forward():
    second = FIRST_DEADLINE + timedelta(days=7)
    assert WEEKLY.deadline_after(second) == datetime(2026, 4, 4, 19, tzinfo=UTC)


def test_a_deadline_keeps_its_hour_when_the_clocks_go_back():
    summer = replace(WEEKLY, first=datetime.fromisoformat("2026-10-24 20:00"))
    # A whole number of weeks has passed, and the deadline has not.
    early = datetime(2026, 10, 31, 19, 30, tzinfo=UTC)
    assert summer.deadline_after(early) == early + timedelta(minutes=30)


def test_a_daily_deadline_gives_shorter_notice():
    assert WEEKLY.notice == timedelta(days=1)
    assert replace(WEEKLY, every_days=1).notice == timedelta(hours=12)


def test_a_zone_is_found_in_any_case():
    assert find_zone("utc") == "UTC"


def test_what_is_typed_may_reach_its_limit():
    assert clean_name("x" * 64) == "x" * 64
    assert clean_reason("x" * 200) == "x" * 200
    assert parse_whole("1,000,000,000") == 10**9


def test_two_is_plural():
    assert counted(2, "week") == "2 weeks"


@pytest.mark.parametrize("cap", [1, 10])
def test_the_training_cap_may_be_either_end_of_the_scale(cap):
    assert house(f"training.cap = {cap}").training.cap == cap * 100


def test_there_may_be_twenty_abilities():
    rules = house("".join(f"[abilities.art_{letter}]\n" for letter in "abcdefghijklmnopq"))
    assert len(rules.abilities) == 20


def test_an_abilitys_texts_may_reach_their_limits():
    hunting = house(f"[abilities.hunting]\nname = 'H'\nouting = '{'x' * 64}'").abilities["hunting"]
    assert (hunting.name, hunting.outing) == ("H", "x" * 64)


@pytest.mark.parametrize(
    "line",
    [
        "outing = 5",
        "outing = ''",
        f"outing = '{'x' * 65}'",
        "narration.1 = 5",
        f"narration.1 = {['x'] * 21}",
    ],
)
def test_texts_and_lists_past_their_limits(line):
    with pytest.raises(BadFile, match=r"abilities\.hunting"):
        house(f"[abilities.hunting]\n{line}")


def test_a_new_rank_keeps_its_spelling():
    assert "Post Captain" in house('ranks.navy."Post Captain" = {}').ranks.navy


def test_a_new_ability_gets_a_plain_key():
    rules = house('abilities."Card Play" = {}')
    assert rules.abilities["card_play"].name == "Card Play"


def test_a_rosters_edges():
    grid = [
        ["name", "hunting", "mounts", "Notes", "", ""],
        ["A", "10", "", "", "", "x"],
        ["B", "", "Bess; bess"],
    ]
    read = roster.read(RULES, Source((Worksheet(grid),)))
    assert read.rows[0].scores == {"hunting": 1000}
    assert list(read.told["Ignored columns"]) == ["Notes", "column 6"]
    assert [(each.row, each.column) for each in read.problems] == [(3, "mounts")]
