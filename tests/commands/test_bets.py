import random

import pytest

from tests.club import text_of
from tests.commands.helpers import purses


@pytest.fixture
async def card(club):
    for name, player in [("Anne", club.ann), ("Bertie", club.bob), ("Clara", club.cat)]:
        await club.create(name, player)
        await player.does("stable buy", name=f"{name}'s nag", quality="normal")
    card = await club.gm(
        "race open", name="Derby", rival_names="Lord Foppish", fame=5, at_month_end=True
    )
    await club.ann.does("race enter")
    return card


async def test_the_winners_backers_share_the_pool(club, card):
    runners = await club.bob.press(card, "Bet")
    slip = await runners.pick("Back a runner", "Anne")
    await slip.tap("Stake 10")
    await club.cat.does("race bet", runner="Anne", crowns=20)
    runners = await club.ann.press(card, "Bet")
    slip = await runners.pick("Back", "Lord Foppish")
    form = await slip.tap("Other…")
    await form.submit(crowns="70")
    assert "Pool: 100 Crowns" in card.now
    assert "30 staked, pays 3.33×" in card.now
    club.dice.will_roll(1, 1)
    result = await club.gm("race run", dice="4 6 1")
    assert "Bertie: 10 Crowns staked on Derby returned 34" in result
    assert purses(club) == [130, 224, 246]
    assert club.sheet("Anne").social_points == 6


async def test_a_race_at_the_months_end_keeps_its_dice_when_that_is_undone(club, card):
    await club.bob.does("race bet", runner="Anne", crowns=10)
    await club.gm.does("race open", name="Empty", at_month_end=True)
    assert "The Turf: Derby" in text_of(await club.gazette())
    assert "won" in card.now
    before = club.everything()
    assert [each.status for each in club.states("race")] == ["run", "open"]
    await club.gm.does("gm undo")
    assert "Bet" not in card.labels
    assert (await club.cat("race bet", runner="Anne", crowns=9, race="Derby")).is_refusal(
        "no new bets"
    )
    assert (await club.cat("race enter", race="Derby")).is_refusal("no new entries")

    question = await club.bob("character retire")
    assert (await question.confirm()).is_refusal("only a GM")
    await club.gazette()
    assert club.everything() == before


async def test_the_card_follows_a_riders_score(club, card):
    before = card.now
    await club.gm.does("gm adjust", character="Anne", field="equestrian", change="=10")
    assert card.now.split("%")[0] != before.split("%")[0]
    assert "Anne (10)" in card.now


async def test_a_card_that_missed_a_new_name_catches_up_at_the_next_tap(club, card):
    club.env.inject_error("PATCH", "/channels/*", status=403)
    await club.ann.does("character rename", name="Lady Anne")
    assert "Lady Anne" not in card.now
    await club.bob.press(card, "Withdraw")
    assert "Lady Anne (5)" in card.now


async def test_withdraw_finds_the_entered_character_though_another_is_active(club, card):
    await club.ann.does("character rename", name="Lady Anne")
    await club.create("Second", club.ann)
    assert "Lady Anne withdraws" in await club.ann.press(card, "Withdraw")


@pytest.mark.parametrize("seed", range(4))
async def test_no_crown_is_made_or_lost(club, card, seed):
    rng = random.Random(seed)
    names = ["Anne", "Bertie", "Clara"]
    for _ in range(70):
        who = {"character": rng.choice(names)}
        bet = (
            "race bet",
            who | {"runner": rng.choice([*names, "Rival 1"]), "crowns": rng.randint(1, 17)},
        )
        command, options = rng.choice(
            [
                *[bet] * 6,
                *[("race enter", who), ("race open", {"name": "Derby", "rivals": 1})] * 2,
                ("race withdraw", who),
                rng.choice(
                    [("race run", {}), ("race run", {}), ("race cancel", {}), ("gm kill", who)]
                ),
            ]
        )
        said = await club.gm(command, **options)
        if said.message.embeds and rng.random() < 0.2:
            await club.gm.does("gm undo")
        open_races = [each for each in club.states("race") if each.status == "open"]
        staked = sum(bet.crowns for each in open_races for bet in each.bets.values())
        assert sum(purses(club)) + staked == 600


async def test_a_secret_deaths_refund_is_in_the_backers_history(club, card):
    await club.bob.does("race bet", runner="Anne", crowns=20)
    await club.gm.does("gm battle", character="Anne", deployment="assault", bravery=20, secret=True)
    history = await club.bob("character history")
    assert "20 Crowns staked on Derby came back" in history
    assert "Assault" not in history
