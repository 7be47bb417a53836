"""What a roll shows, and the buttons under it."""

import pytest

from cogs.checks.tellings import SPORT


async def told(club, result_die, **options):
    await club.gm("gm adjust", character="Sir Robert", field="hunting", change="=5")
    club.dice.will_roll(result_die)
    said = await club.ann("hunt", **options)
    return said.text.splitlines()[2]


async def test_a_roll_shows_its_row_and_its_buttons_act_for_whoever_taps(club):
    await club.create("Sir Robert", club.ann)
    await club.create("Bertie", club.bob)
    club.dice.will_roll(4)
    roll = await club.ann("hunt")
    assert "Row 5: 1→5 2→4 3→4 **🎲 4→3** 5→2 6→2" in roll.markdown
    assert roll.labels == ["Hunt", "Ride", "Play"]
    assert "Bertie rides out" in await club.bob.press(roll, "Ride")
    panel = await club.bob.press(roll, "Play")
    assert panel.private
    assert "Bertie" in panel
    assert (await club.ann("hunt", secret=True)).labels == []


async def test_a_telling_suits_the_quarry_and_does_not_come_again_soon(club):
    await club.create("Sir Robert", club.ann)
    await club.pace("free")
    lines = [await told(club, 4, quarry="a wild Boar") for _ in range(10)]
    assert len(set(lines)) == 10
    of_boar = set(SPORT["quarry"]["boar"]["3"])
    assert of_boar <= set(lines) <= {*of_boar, *SPORT["narration"]["hunting"]["3"]}


async def test_a_clubs_own_narration_takes_turns_whatever_the_quarry(club):
    await club.create("Sir Robert", club.ann)
    await club.house_rules('abilities.hunting.narration.3 = ["One", "Two"]')
    lines = [await told(club, 4, quarry="fox") for _ in range(4)]
    assert lines in (["One", "Two"] * 2, ["Two", "One"] * 2)


@pytest.mark.parametrize("ability", ["hunting", "equestrian"])
def test_every_result_has_nine_tellings_besides_the_rulebooks(ability):
    assert [len(set(SPORT["narration"][ability][result])) for result in "123456"] == [9] * 6
