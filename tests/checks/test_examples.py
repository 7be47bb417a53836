"""The rulebook's own examples, and its whole table."""

import pytest

from tests.checks.test_check import TABLE


async def test_sir_robert(club, robert):
    await robert.does("train", ability="hunting", weeks=4)
    assert club.sheet("Sir Robert").scores["hunting"] == 600
    assert club.sheet("Sir Robert").crowns == 200
    await club.gm.does("gm advance")
    assert (await robert("train", ability="hunting", weeks=1)).is_refusal("lessons stop at 6")
    assert club.sheet("Sir Robert").crowns == 225

    club.dice.will_roll(2, 2)
    first = await robert("hunt", quarry="boar")
    assert "(Result 4 of 6)" in first
    assert "Hunting: 6 → 5.9 (−0.1)" in first
    assert "Social Points: −2 (🎲 2)" in first

    club.dice.will_roll(4, 5)
    second = await robert("hunt", quarry="boar")
    assert not second.private
    assert second.text.splitlines() == [
        "Sir Robert hunts boar",
        "A fair day's sport (Result 3 of 6)",
        "A young boar, with more temper than tusk, is fairly taken.",
        "Row 5: 1→5 2→4 3→4 🎲 4→3 5→2 6→2",
        "Hunting: 5.9 → 6 (+0.1)",
        "Social Points: +5 (🎲 5)",
        "−2 → 3",
        "Month 2 · 2 weeks free · action 5",
    ]


async def test_lord_chesterleigh(club):
    name = "Lord Chesterleigh"
    await club.create(name, club.ann)
    await club.gm.does(
        "gm commission", character=name, branch="cavalry", rank="colonel", regiment="Life Guards"
    )
    await club.ann.does("train", ability="equestrian", weeks=4)
    assert (club.sheet(name).scores["equestrian"], club.sheet(name).crowns) == (600, 300)

    said = await club.gm(
        "gm battle",
        character=name,
        deployment="Field Operations",
        bravery=5,
        mounted=True,
        dice="6 2 3 3",
    )
    assert "Riding: Result 1" in said
    assert "Battle Result 4" in said
    assert "8 table − 5 bravery + 2 rank + 2 regiment + 1 riding = 8" in said
    assert "Death roll 6" in said
    assert "41.7% chance of death (15 in 36)" in said
    assert club.sheet(name).is_alive


async def test_royal_ascot(club):
    await club.create("Sir Norman", club.cat)
    await club.create("Doctor Dent", club.ann, equestrian=2)
    await club.create("Doctor Creed", club.bob, equestrian=8)
    await club.cat.does("stable buy", name="Prepared", quality="normal")
    await club.cat.does("stable lend", mount="Prepared", to="Doctor Dent")
    await club.bob.does("stable buy", name="Heart of the Desert", quality="purebred")
    await club.gm.does("race open", name="Royal Ascot")
    await club.ann.does("race enter", mount="Prepared")
    await club.bob.does("race enter")

    said = await club.gm("race run", dice="1 3; 5 5 4 5 6")
    winner, last = said.text.split("2nd")
    assert "1st · Doctor Creed on Heart of the Desert (purebred)" in winner
    assert "Riding ✍️ 5 on row 8, Result 1\n> Race ✍️ 5 +1 = 6" in winner
    assert "Riding ✍️ 1 on row 2, Result 6\n> Race ✍️ 3 −1 = 2" in last
    creed = club.sheet("Doctor Creed")
    assert (creed.scores["equestrian"], creed.social_points) == (850, 15)
    assert club.sheet("Doctor Dent").scores["equestrian"] == 150


@pytest.mark.parametrize(
    ("quality", "shifted"),
    [("inferior", "_234566"), ("normal", "_123456"), ("purebred", "_112345")],
)
async def test_every_cell_of_the_table_on_each_mount(club, robert, quality, shifted):
    await club.pace("free")
    await robert.does("stable buy", name="Bess", quality=quality)
    for row, results in TABLE.items():
        for die, result in enumerate(results, 1):
            await club.gm("gm adjust", character="Sir Robert", field="equestrian", change=f"={row}")
            said = await club.gm("ride", character="Sir Robert", dice=str(die))
            assert f"(Result {shifted[result]} of 6)" in said


async def test_the_manuals_worked_hunt(club):
    await club.create("Mr Pike", club.ann, hunting=4.75)
    club.dice.will_roll(6, 3, 4)
    assert "(Result 2 of 6)" in await club.ann("hunt")
    pike = club.sheet("Mr Pike")
    assert (pike.scores["hunting"], pike.social_points) == (500, 7)


async def test_the_manuals_worked_battle(club):
    name = "Captain Vane"
    await club.create(name, club.ann, equestrian=7, military=3)
    await club.gm.does("gm commission", character=name, branch="infantry", rank="captain")
    await club.ann.does("stable buy", name="Bess", quality="normal")
    dice = "6 2 4 4 1 1 1"
    said = await club.gm("gm battle", character=name, deployment="Siege", bravery=2, dice=dice)
    assert "9 table − 2 bravery + 1 rank + 0 regiment + 1 riding = 9" in said
    assert "(10 in 36)" in said
    vane = club.sheet(name)
    assert (vane.is_alive, vane.scores["equestrian"], vane.social_points) == (True, 750, 3)
