"""The paper and the books say what happened, all of it, and nothing that is private."""

import re

import pytest

from tests.club import text_of
from tests.gazette.test_statement import my_month, rows_of

CHAPTER = """
[positions]
mayor = { name = "Mayor", group = "office", seats = 1 }
judge = { name = "Judge", group = "office", seats = 1 }

[pursuits]
mayor = { name = "Stand for Mayor", outcomes = [{ gain = "mayor" }] }
judge = { name = "Stand for Judge", outcomes = [{ gain = "judge" }] }
feast = { name = "Feast", roll = "1d6", outcomes = [{ gain = "mayor", crowns = 40 }] }
faro = { name = "Faro", cost = 5, outcomes = [{ crowns = -5 }] }
swim = { name = "Swim", outcomes = [{ dies = true }] }
dinner = { name = "Dinner", guests = 2 }
bow = { name = "Bow", outcomes = [{ social_points = 3 }] }
war = { name = "War", battle = "Siege" }

[pursuits.plead]
roll = "1d6"
outcomes = [{ up_to = 5, social_points = 1 }, { gain = "judge" }]

[fixtures.cup]
name = "The Cup"
months = ["January"]
fee = 15
"""


@pytest.fixture
async def pair(club):
    await club.house_rules(CHAPTER)
    await club.pace("orders")
    await club.create("Anne", club.ann)
    await club.create("Basil", club.bob)
    return club


async def all_rolls(member, paper):
    page = await member.press_under(paper, "All rolls")
    text = page.text
    while any(each["label"] == "Next" and not each.get("disabled") for each in page.controls):
        page = await page.tap("Next")
        text += page.text
    return text


@pytest.mark.parametrize("secret", [False, True])
async def test_a_cost_a_loss_and_what_a_death_gives_back_are_each_named(pair, secret):
    await pair.ann.does("stable buy", name="Bess", quality="normal")
    await pair.ann.does("race enter")
    await pair.ann.does("race bet", runner="Anne", crowns=7)
    await pair.ann.does("do", pursuit="faro")
    await pair.gm.does("do", pursuit="swim", character="Anne", secret=secret, book=True)
    await pair.gazette()
    assert rows_of(await my_month(pair.ann))[-5:-1] == [
        (-5, "Week 1: Faro, the cost"),
        (-5, "Week 1: Faro, lost"),
        (7, "7 Crowns staked on The Cup came back"),
        (15, "The fee back from The Cup"),
    ]


async def test_weeks_are_in_order_when_a_later_one_was_called_off(pair):
    await pair.ann.does("do", pursuit="dinner", week=3)
    await pair.bob.press_under(pair.posts("Dinner")[-1], "Attend")
    await pair.bob.does("do", pursuit="bow", week=1)
    await pair.gm.does("gm kill", character="Anne")
    await pair.gazette()
    mine = await my_month(pair.bob)
    assert "is off" in mine
    weeks = re.findall(r"\*\*Week (\d)", mine)
    assert weeks == sorted(weeks)


async def test_all_rolls_leaves_none_out(club, robert):
    await club.pace("free")
    for _ in range(30):
        await robert.does("hunt")
    rolls = await all_rolls(robert, await club.gazette())
    assert rolls.count("A die of") == 30
    assert "Hunting starts at 5" in rolls


async def test_a_month_keeps_the_name_under_which_it_ended(club, robert):
    await club.gm.does("campaign setup", start="December 1793")
    posted = text_of(await club.gazette())
    await club.gm.does("campaign setup", start="June 1801")
    assert (await robert("gazette", month=1)).text == posted
    assert "in December 1793" in await my_month(robert)
    assert "1801" not in await robert("character history")
    assert "June 1801" in text_of(await club.gazette())


async def test_the_dead_are_neither_in_office_nor_safe(pair):
    await pair.gm.does("position", position="mayor", character="Anne")
    pair.dice.will_roll(1, 1, 1)
    await pair.gm.does("gm battle", character="Anne", deployment="siege")
    assert pair.sheet("Anne").is_alive
    await pair.gm.does("gm kill", character="Anne")
    paper = text_of(await pair.gazette())
    assert "Mayor: gained by Anne." in paper
    assert "is reported safe" not in paper


async def test_a_ruling_that_came_to_nothing_is_private(pair):
    await pair.gm.does("position", position="mayor", character="Basil")
    await pair.ann.does("orders add", text="Plot")
    await pair.gm.does("gm ruling", character="Anne", text="Chaired", position="mayor")
    paper = await pair.gazette()
    history = await pair.bob("character history", character="Anne")
    assert "no seat" not in await all_rolls(pair.bob, paper) + history.text
    assert "ruling" not in text_of(paper)
    assert "no seat" in await my_month(pair.ann)


async def test_a_tie_or_a_failure_is_no_best_month(pair):
    for member in (pair.ann, pair.bob):
        await member.does("do", pursuit="bow")
    assert "best month" not in text_of(await pair.gazette())
    await pair.gm.does("gm adjust", character="Anne", field="social_points", change="+50")
    await pair.gazette()
    await pair.bob.does("do", pursuit="plead")
    pair.dice.will_roll(1)
    assert "best month" not in text_of(await pair.gazette())
    await pair.bob.does("do", pursuit="bow")
    assert "Basil had the best month" in text_of(await pair.gazette())


async def test_a_fixture_that_nobody_entered_is_said_to_be_off(pair):
    await pair.house_rules('[fixtures.vase]\nname = "The Vase"\nmonths = ["February"]')
    assert "The Cup was called off." in text_of(await pair.gazette())
    await pair.house_rules("fixtures.vase = false")
    assert "The Vase was called off." in text_of(await pair.gazette())


async def test_an_office_is_given_up_only_after_asking_and_is_reported(pair):
    await pair.ann.does("do", pursuit="mayor")
    await pair.ann.does("do", pursuit="bow")
    question = await pair.ann("do", pursuit="judge")
    assert "Anne would give up whichever came first" in question
    assert len(pair.sheet("Anne").orders) == 2
    await question.confirm()
    paper = text_of(await pair.gazette())
    assert "Judge goes to Anne." in paper
    assert "Mayor: gained by Anne; no longer held by Anne." in paper


async def test_a_weeks_menu_asks_too_and_a_gm_is_cautioned(pair):
    await pair.gm.does("position", position="mayor", character="Anne")
    planner = await pair.ann.press_under(await pair.gazette(), "Orders")
    question = (
        await (await planner.pick("Week 2", "Pursuits")).pick("Choose", "Stand for Judge")
    ).last
    assert "By winning Judge, Anne would give up Mayor." in question
    assert "Week 2 · Stand for Judge" in await question.confirm()
    await pair.ann.does("orders add", text="Plot")
    assert "would give up Mayor" in await pair.gm("gm ruling", character="Anne", position="judge")


async def test_a_position_that_is_held_already_voids_nothing_else(pair):
    await pair.gm.does("position", position="mayor", character="Anne")
    await pair.ann.does("do", pursuit="feast")
    for crowns in (10, -100):  # the second would pay for nothing
        await pair.ann.does("orders add", text="Plot")
        await pair.gm.does("gm ruling", character="Anne", crowns=crowns, position="mayor")
    await pair.gazette()
    assert pair.sheet("Anne").crowns == 300 + 40 + 10 + 25
