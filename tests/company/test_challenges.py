"""Challenges: their chances, their stakes, and the ways out of one."""

import json
from fractions import Fraction
from itertools import product

import pytest

from rules.book.rulebook import rulebook_with
from rules.checks.check import read_table
from rules.company.chances import Contender, chances
from tests.company.helpers import booked, pinged_about, points
from tests.helpers import purses, tap_on_panel


async def challenge(club, **options):
    return await club.ann("do", **{"pursuit": "match", "rival": "Basil", "stake": 50} | options)


def test_the_chances_agree_with_every_throw():
    keys = {"name": "A duel", "rival": True, "check": "hunting", "fatal_margin": 3}
    rulebook = rulebook_with(json.dumps({"pursuits": {"duel": keys}}))
    duel = rulebook.pursuits["duel"]
    weak = chances(rulebook, duel, own=Contender(200), other=Contender(800))
    strong = chances(rulebook, duel, own=Contender(800), other=Contender(200))
    gaps = [
        read_table(rulebook, 200, first, 0) - read_table(rulebook, 800, second, 0)
        for first, second in product(range(1, 7), repeat=2)
    ]
    assert weak.wins + strong.wins == 1
    assert weak.wins == Fraction(2 * sum(gap < 0 for gap in gaps) + gaps.count(0), 72)
    assert weak.dies == Fraction(sum(gap >= 3 for gap in gaps), 36)


async def test_a_challenge_pings_its_rival_alone_and_shows_both_chances(trio):
    await trio.bob.does("stable buy", name="Eclipse", quality="purebred")
    card = await challenge(trio)
    assert [each.id for each in trio.posts("challenges")[0].mentions] == [trio.bob.id]
    assert "Anne on a hired mount: " in card
    assert "Basil on Eclipse: " in card
    assert card.text.count("to win") == 2
    assert (await trio.cat.press(card, "Accept")).is_refusal("not your character")
    assert (await trio.ann.press(card, "Accept")).is_refusal("not your character")


async def test_a_live_challenge_is_fought_on_acceptance_and_the_loser_pays(trio):
    card = await challenge(trio)
    trio.dice.will_roll(3, 1, 3, 1, 1, 6)
    held = await trio.bob.press(card, "Accept")
    assert "Basil won" in held
    assert purses(trio) == [240, 340, 300]
    assert points(trio)[1] - points(trio)[0] == 4


async def test_a_winner_gains_from_the_same_rival_once_a_month(trio):
    for _ in range(2):
        card = await challenge(trio, stake=0)
        trio.dice.will_roll(3, 1, 3, 1, 1, 6)
        held = await trio.bob.press(card, "Accept")
    assert "winning brings nothing more" in held
    assert points(trio)[1] - points(trio)[0] == 5


async def test_the_loser_of_a_duel_dies_at_the_margin_and_cannot_reroll(trio):
    await trio.pace("monthly")
    card = await challenge(trio, pursuit="duel", stake=0)
    trio.dice.will_roll(6, 1, 1, 1, 1)
    await trio.bob.press(card, "Accept")
    assert "Basil fell" in card.now or "Anne fell" in card.now
    loser = trio.bob if trio.sheet("Anne").is_alive else trio.ann
    assert "chose a fatal risk" in await loser("character create", name="Heir")


async def test_declining_costs_nothing(by_post):
    card = await challenge(by_post)
    await by_post.bob.press(card, "Decline")
    assert "Basil has declined" in card.now
    assert pinged_about(by_post, "has declined") == {by_post.ann.id}
    assert purses(by_post) == [300, 300, 300]
    assert booked(by_post, "Anne") == []


async def test_an_unanswered_challenge_harms_nobody(by_post):
    card = await challenge(by_post)
    await by_post.gm.does("gm advance")
    assert "It was never answered" in card.now
    assert purses(by_post) == [325, 325, 325]


async def test_acceptance_takes_costs_and_stakes_and_binds_both(by_post):
    await by_post.bob.does("stable buy", name="Bess", quality="inferior")
    before = purses(by_post)
    card = await challenge(by_post, week=2)
    await by_post.bob.press(card, "Accept")
    assert purses(by_post) == [before[0] - 60, before[1] - 60, 300]
    assert (await by_post.ann("orders clear")).is_refusal("neither may withdraw alone")
    assert (await by_post.bob("stable sell", mount="Bess")).is_refusal("is to be ridden")
    more = await card.tap("More…")
    assert "Call it off" not in more.labels
    await by_post.bob.press(card, "Ask to call it off")
    assert "Basil would call it off" in card.now
    await by_post.ann.press(card, "Ask to call it off")
    assert purses(by_post) == before


async def test_an_empty_purse_is_no_way_out(by_post):
    card = await challenge(by_post)
    await by_post.bob.press(card, "Accept")
    await by_post.bob.does("pay", to="Cecil", crowns=240)
    await by_post.gm.does("gm advance")
    assert "It has taken place" in card.now
    assert sum(purses(by_post)) == 900 - 20 + 75


async def test_a_death_before_the_day_gives_everything_back(by_post):
    card = await challenge(by_post, week=3)
    await by_post.bob.press(card, "Accept")
    await by_post.bob.does("do", pursuit="plunge", week=1)
    await by_post.gm.does("gm advance")
    assert "It is off. Basil has died." in card.now
    assert purses(by_post) == [325, 300, 325]


async def test_a_gm_calls_off_an_accepted_challenge(by_post):
    card = await challenge(by_post)
    await by_post.bob.press(card, "Accept")
    more = await by_post.gm.press(card, "More…")
    await (await more.tap("Call it off")).confirm()
    assert purses(by_post) == [300, 300, 300]
    assert pinged_about(by_post, "A GM has cancelled") == {by_post.ann.id, by_post.bob.id}


async def test_a_challenge_is_arranged_by_tapping_on_a_chosen_mount(trio):
    await trio.ann.does("stable buy", name="Eclipse", quality="purebred")
    listed = await tap_on_panel(trio.ann, "Pursuits")
    screen = await listed.pick("Choose a pursuit", "A match")
    screen = await screen.pick("Whom", "Cecil")
    screen = await screen.pick("On which mount", "On a hired")
    screen = await screen.pick("For what stake", "For 20")
    sent = await screen.tap("Send the challenge")
    assert "Anne challenges Cecil, for 20 Crowns" in sent
    assert "Anne on a hired mount: 50% to win" in sent


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stake": 101}, "from 0 to 100 Crowns"),
        ({"stake": -1}, "from 0 to 100 Crowns"),
        ({"rival": "Anne"}, "his own rival"),
        ({"pursuit": "dinner"}, "is no challenge"),
    ],
)
async def test_a_bad_challenge_is_refused(trio, options, cause):
    assert (await challenge(trio, **options)).is_refusal(cause)
    assert trio.states("gathering") == []


async def test_whoever_may_not_bet_may_not_stake(trio):
    await trio.house_rules("[race]\nbetting = false")
    assert (await challenge(trio)).is_refusal("no betting")


async def test_nobody_can_hound_a_rival(trio):
    for _ in range(2):
        await trio.bob.press(await challenge(trio), "Decline")
    assert (await challenge(trio)).is_refusal("enough for one month")


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("rival = true", "no check to decide"),
        ("guests = 2\nweeks = 2", "takes one week"),
        ("fatal_margin = 2", "only a challenge reads"),
        ("guests = 2\nwinner = { crowns = 1 }", "needs a check"),
        ('rival = true\ncheck = "hunting"\nwinner = { gain = "x" }', "winner.gain names “x”"),
    ],
)
async def test_a_mistake_in_company_is_refused_by_its_key(club, keys, fault):
    said = await club.gm("campaign rules", file=("r.toml", f"[pursuits.x]\n{keys}".encode()))
    assert "pursuits.x" in said
    assert fault in said
