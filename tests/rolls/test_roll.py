"""/roll with more than a plain sum."""

import pytest

from rules.errors import Refusal
from rules.rolls.roll import roll


@pytest.mark.parametrize(
    ("typed", "notation", "totals", "reason"),
    [
        ("4d6k3", "4d6k3", [9], ""),
        ("4d6 d1", "4d6d1", [9], ""),
        ("4d6dh1 Kill the King", "4d6dh1", [6], "Kill the King"),
        ("2d6 kill", "2d6", [3], "kill"),
        ("3#1d6+1 # week 2", "3#1d6+1", [2, 3, 4], "week 2"),
        ("2 2d6 ! Fire", "2#2d6", [3, 7], "Fire"),
        ("10+-1d6/2 to İzmir", "10+-1d6/2", [9], "to İzmir"),
        ("d6 + Throw", "d6+throw", [6], ""),
    ],
)
def test_what_people_bring_is_read(typed, notation, totals, reason):
    faces = iter([1, 2, 3, 4])
    rolled, _ = roll(typed, "", lambda sides: next(faces), {"throw": 5})
    assert (rolled.notation, rolled.reason) == (notation, reason)
    assert [each.total for each in rolled.throws] == totals


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("6x3d6", "repeat the roll, or multiply"),
        ("d20+3 d8+2", "second roll"),
        ("8d6 d4", "second lot"),
        ("4d6k>3", "by their faces"),
        ("1d4#1d6", "second lot"),
        ("d66", "each digit"),
        ("d20 stealth ADV", "2d20kh1"),
        ("d20 # dis", "2d20kl1"),
        ("3d6!", "explode"),
        ("6d10 t7", "count successes"),
        ("6d10>=7", "count the dice"),
        ("2d6 fire + 1", "part of the roll"),
        ("2d6 nr", "part of the roll"),
        ("21#d6", "1 to 20 rolls"),
        ("2#51d6", "100 dice in all"),
        ("100d1000>=5000", "steps"),
    ],
)
def test_what_could_be_misread_is_refused_before_any_die_is_thrown(typed, why):
    with pytest.raises(Refusal, match=why):
        roll(typed, "", pytest.fail, {})


async def test_a_target_has_a_verdict_for_each_throw_and_its_chance(club):
    club.dice.will_roll(4, 4, 3, 4)
    said = await club.ann("roll", dice="2#2d6>7")
    assert "4 4 = 8 ✅ success" in said
    assert "3 4 = 7 ❌ failure" in said
    assert "The chance of 8 or more is 5 in 12 (41.7%)." in said
    assert "4 dice" in await club.ann("fairness")


async def test_a_roll_reads_ones_own_score_rounded_down(club, robert):
    await club.gm.does("gm adjust", character="Sir R", field="hunting", change="=5.9", reason="x")
    club.dice.will_roll(2)
    assert "🎲 2 + hunting 5 = 7" in await robert("roll", dice="1d6+hunting")
    assert (await club.gm("roll", dice="1d6<=hunting")).is_refusal("no character")


async def test_the_reply_explains_the_roll(club):
    club.dice.will_roll(4, 1, 2)
    assert "(🎲 4 ~~1~~ 2) × 10 = 60" in await club.ann("roll", dice="3d6kh2 x 10")


async def test_fairness_counts_dropped_dice(club):
    await club.ann.does("roll", dice="4d6kh3*d20")
    assert "4 dice" in await club.ann("fairness")


async def test_a_worked_roll_survives_export_and_import(club, robert):
    await robert.does("roll", dice="2#-(4d6kl3+hunting)/2>=-7 for luck")
    export = await club.export("json")
    other = await club.elsewhere()
    question = await other.import_roster(export, "c.json")
    await question.confirm()
    assert b'"dropped"' in export
    assert await other.export("json") == export
