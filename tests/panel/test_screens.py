"""A control does what its label says, and its screen is true afterwards."""

import pytest

from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.controls import notice_in, send_control
from tests.helpers import tap_on_panel


@pytest.fixture
async def stable(club, robert):
    """The screen of Sir Robert's stable, with Bess and Dobbin. Bob plays Bertie."""
    await club.create("Bertie", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable buy", name="Dobbin", quality="inferior")
    return await tap_on_panel(robert, "Stable")


def campaign_of(club):
    return club.sql("SELECT id FROM campaign")[0][0]


async def test_enter_offers_each_mount_with_its_effect(club, robert, stable):
    card = await club.gm("race open", name="Derby", rivals=1)
    choice = await robert.press(card, "Enter")
    assert all("Result" in each["description"] for each in choice.controls[0]["options"])
    entered = await choice.pick("Enter on", "Dobbin")
    assert "enters Derby on Dobbin" in entered
    assert "Sir Robert" in card.now


async def test_nobody_enters_anothers_character(club, stable):
    await club.gm.does("race open", name="Derby", rivals=1)
    said = await send_control(club.bob, Verb.ENTER, campaign_of(club), 1, 1, choice=1)
    assert "not your character" in notice_in(said)


async def test_enter_without_a_mount_leads_to_the_stable(club, robert):
    said = await robert.press(await club.gm("race open", name="Derby", rivals=1), "Enter")
    assert "needs an owned or borrowed mount" in said
    assert said.labels[0].startswith("Buy")


async def test_a_stale_lend_never_recalls(club, robert, stable):
    await robert.does("stable lend", mount="Bess", to="Bertie")
    assert "already on loan to Bertie" in await stable.pick("Lend", "Lend Bess")
    assert club.states("mount")[0].borrower


async def test_a_loan_is_ended_from_the_menu(robert, stable):
    await robert.does("stable lend", mount="Bess", to="Bertie")
    screen = await tap_on_panel(robert, "Stable")
    assert "recalls Bess" in await screen.pick("Lend", "End the loan of Bess")


async def test_an_older_loan_menu_only_shows_the_stable(club, robert, stable):
    await robert.does("stable lend", mount="Bess", to="Bertie")
    said = await send_control(robert, Verb.MOUNT, campaign_of(club), 1, "loan", choice=1)
    assert "out of date" in said
    assert "lent to Bertie" in said


async def test_a_sold_mount_is_said_to_be_sold(robert, stable):
    await robert.does("stable sell", mount="Bess")
    assert "has been sold" in await stable.pick("Lend", "Lend Bess")


async def test_a_confirmed_sale_redraws_the_stable(stable):
    question = await stable.pick("Sell", "Bess")
    await question.confirm()
    assert "Sir Robert's stable" in stable.now
    assert "Bess" not in stable.now


async def test_a_cancelled_sale_brings_the_stable_back(stable):
    question = await stable.pick("Sell", "Bess")
    await question.tap("Cancel")
    assert "Sir Robert's stable" in stable.now


async def test_a_payment_redraws_the_purse(club, robert, stable):
    panel = await robert("play")
    form = await panel.tap("Pay")
    await form.submit(payee=["2"], crowns="7", reason="")
    assert "pays Bertie 7" in text_of(*club.posts("pays"))
    assert f"{club.sheet('Sir Robert').crowns:,} Crowns" in panel.now


async def test_a_bet_redraws_the_slip_which_leads_back_to_the_card(club, robert):
    slip = await robert.press(await club.gm("race open", name="Derby", rivals=2), "Bet")
    staked = await (await slip.pick("Back a runner", "")).tap("Stake 5")
    assert "The pool for Derby is 5" in slip.now
    assert "Pool: 5" in await staked.tap("Back")


async def test_joining_a_party_redraws_its_menu(club, robert):
    risks = await robert.press(await club.gm("gm battle", deployment="siege"), "Join")
    joined = await risks.tap("Join the party")
    assert "Now in the party." in risks.now
    assert "Leave the party" in joined.labels


async def test_many_races_hide_no_card(club, robert):
    for number in range(25):
        await club.gm.does("race open", name=f"Race {number}")
    await club.gm.does("gm battle", deployment="siege")
    panel = await robert("play")
    assert "⚔️" in str(panel.controls)
    second = await panel.pick("See what is open", "2 more")
    assert (
        "Race 24"
        in (await second.pick("See what is open", "🏇 Race 24")).messages[-1].embeds[0].title
    )


async def test_the_stable_says_why_nothing_can_be_bought(club):
    await club.create("Dent", club.bob, crowns=49)
    assert "costs 50 Crowns, and the purse holds 49" in await tap_on_panel(club.bob, "Stable")


async def test_train_without_a_course_says_why_and_leads_on(club):
    await club.create("Dent", club.bob, crowns=0)
    said = await tap_on_panel(club.bob, "Train")
    assert said.is_refusal("The allowance of 25 Crowns comes when")
    assert said.labels == ["Hunt", "Ride", "Ready"]


@pytest.mark.parametrize("label", ["History", "Standings", "Rules", "Odds"])
async def test_the_rarer_screens_are_reached_and_left_by_tapping(robert, label):
    more = await tap_on_panel(robert, "More…")
    screen = await more.tap(label)
    assert "Hunt" in (await screen.tap("Back")).labels


async def test_the_rules_have_menus_of_topics(club):
    mounts = await (await club.ann("rules")).pick("Another topic", "Mounts")
    assert "The rules: Mounts" in mounts
    assert "The rules: Hunting" in await mounts.pick("An ability", "Hunting")


async def test_ride_takes_the_mount_that_the_panel_names(robert, stable):
    panel = await robert("play")
    assert "Ride Bess" in panel
    await robert.does("stable choose", mount="Dobbin")
    assert "Bess" in text_of((await panel.tap("Ride")).messages[-1])
