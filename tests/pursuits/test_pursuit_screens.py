"""Finding, reading and choosing a pursuit by tapping."""

import pytest

from tests.helpers import tap_on_panel

CHAPTER = """
[positions.whites]
name = "White's"
open = true

[pursuits.faro]
name = "Play faro"
cost = "level"
roll = "2d6"
outcomes = [
  { up_to = 6, crowns = -50, lines = ["{name} is cleaned out by midnight."] },
  { crowns = 50, social_points = "1d6" },
]

[pursuits.dine]
name = "Dine at White's"
needs = { position = "whites" }

[pursuits.campaign]
name = "Go on campaign"
weeks = 2
battle = "Siege"

[pursuits.row]
name = "Ride in the Row"
check = "equestrian"
"""


@pytest.fixture
async def player(club, robert):
    await club.house_rules(CHAPTER)
    return robert


async def test_a_pursuit_shows_its_cost_and_exact_odds_and_is_then_done(club, player):
    listed = await tap_on_panel(player, "Pursuits")
    assert "only for those who have White's" in listed
    page = await listed.pick("Choose a pursuit", "Play faro")
    assert "costs 3 Crowns" in page
    assert "41.7% −50 Crowns" in page
    assert "58.3% +50 Crowns and +1d6 points" in page
    club.dice.will_roll(1, 2)
    said = await page.tap("Do it")
    assert "Sir Robert is cleaned out by midnight." in said
    assert not said.last.private
    assert club.sheet("Sir Robert").crowns == 247


async def test_a_barred_pursuit_says_why_and_has_no_button(player):
    listed = await tap_on_panel(player, "Pursuits")
    page = await listed.pick("Choose a pursuit", "🚫 Dine")
    assert "only for those who have White's" in page
    assert page.labels == ["Back"]


async def test_a_battle_is_booked_with_its_bravery(club, player):
    await club.preset("honours")
    await club.pace("orders")
    planner = await tap_on_panel(player, "Orders")
    listed = await planner.pick("Week 2", "Pursuits")
    page = await listed.pick("Choose a pursuit", "Go on campaign")
    planner = await page.pick("Book it", "Bravery 3")
    assert "Weeks 2–3 · Go on campaign, at bravery 3" in planner


async def test_a_pursuit_too_long_for_its_week_says_so(club, player):
    await club.pace("orders")
    planner = await tap_on_panel(player, "Orders")
    listed = await planner.pick("Week 4", "Pursuits")
    assert "cannot begin in week 4" in listed
    assert "cannot begin in week 4" in await player("do", pursuit="campaign", week=4)


async def test_a_ridden_pursuit_offers_each_mount(club, player):
    await player.does("stable buy", name="Bess", quality="normal")
    await player.does("stable buy", name="Sultan", quality="purebred")
    listed = await tap_on_panel(player, "Pursuits")
    page = await listed.pick("Choose a pursuit", "Ride in the Row")
    assert "on Sultan (purebred)" in await page.pick("Do it", "Sultan")


async def test_any_of_a_hundred_long_names_is_three_picks_away_on_small_screens(club, robert):
    numbers = reversed(range(100))  # the menus put them in the order of their names
    rules = (f'[pursuits.p{n}]\nname = "No. {n:03} {"舞" * 52}"\n' for n in numbers)
    await club.house_rules("".join(rules))
    await club.pace("orders")
    planner = await tap_on_panel(robert, "Orders")
    for week, number in enumerate((99, 50, 76, 24), 1):
        listed = await planner.pick(f"Week {week}", "Pursuits")
        listed = await listed.pick("More pursuits", f"Open now: No. {number - number % 15:03}")
        planner = await listed.pick("Choose a pursuit", f"No. {number:03}")
    booked = [each.terms.pursuit for each in club.sheet("Sir Robert").orders]
    assert booked == ["p99", "p50", "p76", "p24"]
    for screen in (listed, await planner.tap("Spare weeks…")):
        assert len(f"{screen.markdown}{screen.controls}".encode()) < 7000


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"pursuit": "faro", "bravery": 1}, "no battle"),
        ({"pursuit": "faro", "mount": "hired"}, "No mount is chosen"),
        ({"pursuit": "faro", "week": 2}, "done at once"),
        ({"pursuit": "campaign", "bravery": 10}, "from 0 to 9"),
        ({"pursuit": "pharo"}, "Did you mean Play faro"),
    ],
)
async def test_an_option_that_does_not_fit_is_refused(player, options, words):
    assert (await player("do", **options)).is_refusal(words)
