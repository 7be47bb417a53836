from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.book.house_rules import amend
from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.checks.check import make_check, read_table
from rules.checks.odds import best_lessons, forecast, odds, paying_score
from rules.dice import Dice, Die
from rules.lessons.courses import offers
from rules.racing.race import chances
from rules.rolls.fairness import Fairness
from rules.stable.mounts import Ridden

STANDARD = rulebook_with()
HOUSE = rulebook_with(
    amend(
        "{}", "check.score_change = [2, 1, 0.33, 0, -1.5, -4]\ncheck.table.5 = [6, 1, 2, 3, 4, 5]"
    )
)


def careers(rulebook, score, steps, outings):
    """The scores along every sequence of dice, by playing each one."""
    for faces in product(range(1, 7), repeat=outings):
        sheet = Character(1, "Anne", {"hunting": score}, 0)
        scores = [score]
        for face in faces:
            dice = Dice(lambda sides: 1)
            sheet, _ = make_check(
                rulebook, sheet, "hunting", Die(face), dice, Ridden("normal", steps)
            )
            scores.append(sheet.scores["hunting"])
        yield scores


@pytest.mark.parametrize("rulebook", [STANDARD, HOUSE], ids=["standard", "house"])
@pytest.mark.parametrize(("score", "steps"), [(500, 0), (590, 1), (160, -1), (940, 0), (1000, 0)])
def test_the_forecast_equals_brute_force(rulebook, score, steps):
    played = list(careers(rulebook, score, steps, 4))
    worked = forecast(rulebook, score, steps, 4)
    ends = Counter(each[-1] for each in played)
    assert worked.final == {end: Fraction(count, 1296) for end, count in ends.items()}
    assert worked.touches_top == Fraction(sum(1000 in each for each in played), 1296)
    assert worked.touches_bottom == Fraction(sum(100 in each for each in played), 1296)
    for outing, spread in enumerate(worked.spreads):
        ordered = sorted(each[outing] for each in played)
        assert spread.low == ordered[129]
        assert spread.median == ordered[647]
        assert spread.high == ordered[1166]
    mean_change = Fraction(sum(each[1] - score for each in played), 1296 * 100)
    assert odds(rulebook, score, steps).score_change == mean_change


def test_averages_are_exact():
    assert odds(STANDARD, 500).social_points == Fraction(7, 12)
    assert odds(STANDARD, 400, steps=1).social_points == Fraction(7, 2)
    assert list(odds(STANDARD, 500).results.values()) == [
        Fraction(n, 6) for n in (0, 2, 1, 2, 1, 0)
    ]


def test_where_outings_pay():
    assert [paying_score(STANDARD, steps) for steps in (-1, 0, 1)] == [800, 500, 200]


def test_without_social_dice_no_outing_pays():
    rules = rulebook_with(amend("{}", "check.social_dice = [0, 0, 0, 0, 0, 0]"))
    assert paying_score(rules) is None


@pytest.mark.parametrize(
    ("gap", "cheapest", "quickest"),
    [
        (0, (0, 0), (0, 0)),
        (1, (10, 1), (10, 1)),
        (40, (40, 4), (50, 3)),
        (400, (400, 16), (400, 16)),
    ],
)
def test_the_best_lessons(gap, cheapest, quickest):
    courses = offers(STANDARD, "hunting", None)
    assert best_lessons(courses, gap, in_haste=False) == cheapest
    assert best_lessons(courses, gap, in_haste=True) == quickest


def test_chi_square_against_the_published_table():
    # With five degrees of freedom, 11.07 is passed 5% of the time, and 15.09 1%.
    near_five = Fairness((119, 81, 114, 86, 100, 100))
    assert near_five.chi_square == pytest.approx(11.14)
    assert near_five.p_value == pytest.approx(0.0487, abs=0.0001)


def test_dice_are_suspicious_past_one_chance_in_a_hundred():
    assert not Fairness((127, 73, 100, 100, 100, 100)).is_suspicious  # 14.58
    assert Fairness((128, 72, 100, 100, 100, 100)).is_suspicious  # 15.68


def test_fewer_than_thirty_dice_are_never_suspicious():
    assert not Fairness((29, 0, 0, 0, 0, 0)).is_suspicious
    assert Fairness((30, 0, 0, 0, 0, 0)).is_suspicious


@pytest.mark.parametrize("field", [[(200, 0), (800, 1)], [(500, 0), (500, 0), (990, -1)]])
def test_a_runners_chance_agrees_with_enumeration(field):
    rules = rulebook_with()
    wins = [Fraction()] * len(field)
    merits = [
        [
            (race_face + rules.race.riding[result - 1], -result)
            for result in (read_table(rules, score, face, steps) for face in range(1, 7))
            for race_face in range(1, 7)
        ]
        for score, steps in field
    ]
    for throw in product(*merits):
        for runner in (at for at, merit in enumerate(throw) if merit == max(throw)):
            wins[runner] += Fraction(1, throw.count(max(throw)) * 36 ** len(field))
    assert chances(rules, field) == wins


def test_the_chances_of_forty_add_up():
    assert sum(chances(rulebook_with(), [(100 + 23 * at, at % 3 - 1) for at in range(40)])) == 1
