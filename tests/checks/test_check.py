import pytest

from rules.book.rulebook import rulebook_with
from rules.characters.character import Character
from rules.checks.check import make_check, read_table
from rules.dice import Dice, Die

TABLE = {
    1: [6, 6, 5, 4, 4, 3],
    2: [6, 5, 5, 4, 3, 3],
    3: [6, 5, 4, 3, 3, 2],
    4: [5, 5, 4, 3, 3, 2],
    5: [5, 4, 4, 3, 2, 2],
    6: [5, 4, 3, 3, 2, 1],
    7: [4, 4, 3, 2, 2, 1],
    8: [4, 3, 3, 2, 1, 1],
    9: [4, 3, 2, 2, 1, 1],
    10: [3, 3, 2, 1, 1, 1],
}
RULES = rulebook_with()


def test_the_table_is_read_at_the_score_rounded_down():
    for row, results in TABLE.items():
        for score in (row * 100, min(1000, row * 100 + 99)):
            assert [read_table(RULES, score, face) for face in range(1, 7)] == results


@pytest.mark.parametrize(
    ("score", "die", "result", "after", "points"),
    [
        (600, 6, 1, 650, 6),
        (600, 5, 2, 625, 4),
        (600, 4, 3, 610, 2),
        (600, 2, 4, 590, -2),
        (600, 1, 5, 575, -4),
        (300, 1, 6, 250, -6),
        (980, 6, 1, 1000, 6),
        (110, 1, 6, 100, -6),
    ],
)
def test_what_each_result_does(score, die, result, after, points):
    before = Character(1, "Anne", {"hunting": score}, 0, social_points=10)
    sheet, check = make_check(RULES, before, "hunting", Die(die), Dice(lambda sides: 2))
    assert (check.result, check.after, check.points) == (result, after, points)
    assert sheet.scores["hunting"] == after
    assert sheet.social_points == 10 + points
    assert sheet.month_points == points
