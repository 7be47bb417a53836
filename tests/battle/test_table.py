"""A battle by tapping, and what is shown before one is fought."""

from fractions import Fraction
from itertools import product

import pytest

from cogs.kit.verbs import Verb
from rules.battle.battle import fight, risk
from rules.dice import Dice, Die
from tests.club import Said
from tests.controls import send_control
from tests.sheets import ANNE, house


@pytest.fixture
async def card(club, robert):
    """The card of a siege into which the GM has sent two civilians."""
    await club.create("Bertie", club.bob)
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    kinds = await send_control(club.gm, Verb.BATTLE, campaign)
    party = await kinds.pick("What kind", "Siege")
    menu = party.controls[0]
    assert menu["options"][1]["description"] == "22.7% death · civilian"
    chosen = [each["value"] for each in menu["options"]]
    sent = await club.gm.actor.select(party.message, chosen, custom_id=menu["custom_id"])
    return Said(club.gm, sent).last


async def test_the_card_keeps_the_chance_of_death_true(club, card):
    assert not card.private
    assert "Sir Robert · 22.7% chance of death" in card.now.replace("*", "")
    await club.gm.does(
        "gm commission", character="Sir Robert", branch="infantry", rank="colonel", force=True
    )
    assert "Sir Robert · 22.7%" not in card.now.replace("*", "")


@pytest.mark.parametrize("dice", ["3 6 6; 3 1 1", "3 6 6\n3 1 1\n", "3 6 6;\n3 1 1"])
async def test_own_dice_go_to_each_soldier_in_turn(club, card, dice):
    form = await card.tap("Own dice (GM)")
    assert "Bertie falls" in await form.submit(dice=dice)
    assert club.sheet("Sir Robert").is_alive


@pytest.mark.parametrize(
    ("dice", "cause"),
    [("3 1 1; 6 2 1 1", "Sir Robert is on foot"), ("1; 2; 3", "has 2 soldiers"), ("7", "a face")],
)
async def test_bad_dice_fight_no_battle(club, card, dice, cause):
    before = club.everything()
    assert cause in await (await card.tap("Own dice (GM)")).submit(dice=dice)
    assert club.everything() == before


async def test_dice_for_other_soldiers_are_refused(club, card):
    form = await card.tap("Own dice (GM)")
    await (await club.bob.press(card, "Join")).tap("Leave the party")
    refusal = await form.submit(dice="3 6 6")
    assert "have changed" in refusal
    assert "all come home" in await (await refusal.tap("Reopen the form")).submit(dice="3 1 1")


async def test_a_volunteer_who_falls_at_bravery_0_may_begin_again(club, robert):
    card = await club.gm("gm battle", deployment="siege", modifier=-20)
    joining = await robert.press(card, "Join")
    assert "100%" in joining
    assert "ravery" not in joining
    await joining.tap("Join the party")
    assert "Sir Robert falls" in await card.tap("Fight (GM)")
    await robert.does("character create", name="Heir")


async def test_one_soldiers_chance_is_shown_first(club, robert):
    question = await club.gm("gm battle", character="Sir Robert", deployment="siege")
    assert "the chance of death is 22.7%" in question
    assert not club.sql("SELECT 1 FROM action WHERE kind = 'battle'")
    fought = await question.confirm()
    assert "Death roll" in fought
    assert not fought.private


async def test_a_riding_die_for_one_with_no_horse_is_explained(club, robert):
    said = await club.gm("gm battle", character="Sir Robert", deployment="field", dice="6 2 3 3")
    assert said.is_refusal("Sir Robert is on foot")


async def test_a_pursuits_average_counts_plunder(club, robert):
    await club.house_rules(
        """
        [battle.honours.Siege]
        plunder = [2, 2, 2, 2, 2, 2]
        [pursuits.war]
        battle = "Siege"
        modifier = 20
        """
    )
    page = await (await (await robert("play")).tap("Pursuits")).pick("Choose", "")
    assert "On average +175.00 Crowns" in page
    assert "Do it" in page.labels  # with no bravery to choose


def test_the_mean_of_the_honours_is_exact():
    rulebook = house(
        """
        battle.mention_dice = 1
        [battle.honours.Siege]
        promotion = [2, 2, 2, 2, 2, 2]
        plunder = [2, 2, 2, 2, 2, 2]
        plunder_dice = [1, 2, 3, 1, 2, 3]
        """
    )
    crowns = points = Fraction()
    # Faces of 3 and 4 for every die of an honour average what a fair die does.
    for *faces, rest in product(*[range(1, 7)] * 3, (3, 4)):
        dice = Dice(lambda sides, rest=rest: rest)
        dice.repeat(map(Die, faces))
        after, _ = fight(rulebook, ANNE, "Siege", 0, 0, None, dice)
        crowns += Fraction(after.crowns - ANNE.crowns, 432)
        points += Fraction(after.social_points - ANNE.social_points, 432)
    found = risk(rulebook, ANNE, "Siege", 0, 0, None)
    assert (found.crowns, found.social_points) == (crowns, points)
    assert min(crowns, points) > 0
