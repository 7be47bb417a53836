import random

import pytest

from tests.helpers import import_and_confirm


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"score": 5.0}, ["Results 1 to 3: 50%", "Social Points: +0.58", "pay already"]),
        (
            {"score": 4.0},
            ["Social Points: −0.58", "begin to pay at 5", "100 Crowns and 4 weeks."],
        ),
        ({"score": 4.0, "quality": "purebred"}, ["Social Points: +3.50"]),
        (
            {"score": 1.5, "outings": 1},
            ["median score is 1.25", "16.7% end above", "33.3% sink to 1"],
        ),
        ({"score": 4.5}, ["50 Crowns and 3 weeks"]),
        ({"score": 4.6}, ["40 Crowns and 4 weeks at the cheapest, or 50 Crowns and 3 weeks"]),
        ({"score": 4.0, "quality": "inferior"}, ["begin to pay at 8", "Lessons stop at 6"]),
    ],
)
async def test_odds_give_the_figures_for_a_score(club, options, words):
    said = await club.ann("odds", ability="equestrian", **options)
    for each in words:
        assert each in said


async def test_odds_follow_the_characters_mount(club, robert):
    await robert.does("stable buy", name="Sultan", quality="purebred")
    assert "On Sultan (purebred)" in await robert("odds", ability="equestrian")


async def test_odds_follow_the_house_rules(club, robert):
    await club.house_rules("check.table.5 = [1, 1, 1, 1, 1, 1]")
    assert "Social Points: +10.50" in await robert("odds", ability="hunting")


async def test_odds_refuse_nonsense(club):
    for options in (
        {},
        {"score": 0.5},
        {"score": 5.001},
        {"score": 5.0, "outings": 101},
        {"score": 5.0, "outings": 0},
    ):
        assert (await club.ann("odds", ability="hunting", **options)).private


@pytest.mark.parametrize("name", [r"Ca$h $\frac{ Money$", "山田 太郎", "الأمير"])
@pytest.mark.filterwarnings("error:Glyph")
async def test_charts_draw_any_name(club, name):
    await club.create(name, club.ann)
    await club.ann.does("hunt")
    for said in (
        await club.ann("odds", ability="hunting", outings=100),
        await club.ann("character history"),
    ):
        assert (await said.file())[1].startswith(b"\x89PNG")
        assert said.message.attachments[0].description


async def test_a_chart_keeps_nothing_of_the_one_before(club):
    for name, member, hunts in (("Ann", club.ann, 1), ("Bob", club.bob, 3)):
        await club.create(name, member)
        for _ in range(hunts):
            await member.does("hunt")
    pictures = []
    for member in (club.ann, club.bob, club.ann):
        said = await member("character history")
        pictures.append((await said.file())[1])
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.fixture
async def crowd(club):
    """Twenty characters who tie in pairs, and Ann's, the last in points but the richest."""
    rows = "".join(f"N{n},,{100 - n // 2},{n}\n" for n in range(20))
    roster = f"name,player,social points,crowns\n{rows}Me,<@{club.ann.id}>,-1,500"
    await import_and_confirm(club, roster)


async def test_standings_give_everybody_a_place_which_equals_share(club, crowd):
    said = await club.ann("standings")
    assert said.text.splitlines()[1:4] == ["1= N0 · 100", "1= N1 · 100", "3= N2 · 99"]
    assert "Me is 21st of 21" in said
    page = await club.bob.press(said, "Next")
    assert page.private
    assert "21 Me · −1" in page


async def test_standings_can_be_ordered_by_another_figure(club, crowd):
    assert "Me is 1st" in await club.ann("standings", by="crowns")
    await club.gm.does("gm adjust", character="N7", field="social points", change="+2")
    assert "1 N7 · +2" in await club.ann("standings", by="month")


async def test_fairness_tells_fair_dice_from_loaded_ones(club, robert):
    assert "Too few to tell" in await robert("fairness")
    for _ in range(6):
        await robert.does("roll", dice="100d6")
    assert "These dice look fair" in await robert("fairness")
    club.dice.will_roll(*random.Random(1).choices(range(1, 7), [1, 1, 1, 1, 1, 2], k=600))
    for _ in range(6):
        await robert.does("roll", dice="100d6")
    assert "suspicious" in await robert("fairness")


async def test_fairness_counts_only_what_the_bot_rolled_in_public(club, robert):
    await club.gm.does("hunt", character="Sir Robert", dice="6")
    await robert.does("hunt", secret=True)
    await robert.does("roll", dice="3d20+1d6")
    assert "3 dice" in await robert("fairness")
    assert "2 dice" in await robert("fairness", character="Sir Robert")
