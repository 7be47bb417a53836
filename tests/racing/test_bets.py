import random

import pytest

from tests.club import text_of
from tests.helpers import purses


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
    assert " wins Derby " in text_of(await club.gazette())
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
    await club.gm.does("gm transfer", character="Anne", player=club.gm)
    await club.gm.does("gm battle", character="Anne", deployment="assault", bravery=20, secret=True)
    history = await club.bob("character history")
    assert "20 Crowns staked on Derby came back" in history
    assert "Assault" not in history


async def test_an_obituary_gives_the_purse_after_refunds(club, card):
    await club.ann.does("race bet", runner="Anne", crowns=20)
    assert "leaves 200 Crowns" in await club.gm.does("gm kill", character="Anne")


async def test_a_backer_is_pinged_once_for_all_that_a_death_gives_back(club, card):
    await club.gm.does("race open", name="Oaks", rivals=1)
    await club.ann.does("race enter", race="Oaks")
    for race, crowns in [("Derby", 5), ("Derby", 15), ("Oaks", 3)]:
        await club.bob.does("race bet", runner="Anne", crowns=crowns, race=race)
    await club.cat.does("race bet", runner="Lord Foppish", crowns=9, race="Derby")
    await club.gm.does("gm kill", character="Anne")
    (post,) = club.posts("Stakes have come back")
    assert [each.id for each in post.mentions] == [club.bob.id]
    assert "20 Crowns to Bertie from Derby and 3 Crowns to Bertie from Oaks" in post.content


async def test_backers_hear_of_a_secret_battles_death_and_no_more(club, card):
    await club.bob.does("race bet", runner="Anne", crowns=20)
    await club.gm.does("gm transfer", character="Anne", player=club.gm)
    await club.gm.does("gm battle", character="Anne", deployment="assault", bravery=20, secret=True)
    (post,) = club.posts("Stakes have come back")
    assert post.content == (
        f"💰 Anne dies. Stakes have come back:\n<@{club.bob.id}> 20 Crowns to Bertie from Derby."
    )


async def test_two_races_of_one_name_have_their_own_backers(club, card):
    for backer in (club.bob, club.cat):
        await backer.does("race bet", runner="Anne", crowns=10)
        club.dice.will_roll(1, 1)
        await club.gm.does("race run", dice="4 6 1")
        await club.gm.does("race open", name="Derby", rivals=1)
        await club.ann.does("race enter")
    paper = text_of(await club.gazette())
    assert "backed by Bertie (10 Crowns)." in paper
    assert "backed by Clara (10 Crowns)." in paper


async def test_two_races_of_one_name_keep_their_own_dice(club, card):
    async def rolls_of_an_undone_end(face):
        club.dice.queue.clear()
        club.dice.will_roll(face, face, face, face, 1, 1)
        rolls = await club.ann.press_under(await club.gazette(), "All rolls")
        await club.gm.does("gm undo")
        return rolls.text

    first = await rolls_of_an_undone_end(face=2)
    await club.gm.does("race cancel")
    await club.gm.does("race open", name="Derby", rivals=1, at_month_end=True)
    await club.gm.does("race enter", character="Anne")
    assert await rolls_of_an_undone_end(face=5) != first
    for _ in ("the entry", "the second race", "the cancellation"):
        await club.gm.does("gm undo")
    assert await rolls_of_an_undone_end(face=6) == first


async def test_all_rolls_shows_the_rivals_of_a_race_at_the_months_end(club, card):
    club.dice.will_roll(*[3] * 8)
    rolls = await club.ann.press_under(await club.gazette(), "All rolls")
    _, rival = rolls.text.split("Lord Foppish, a rival: ")
    assert "The race die was 🎲 3" in rival
    assert "The riding die of 🎲 3 gave Result" in rival


@pytest.mark.parametrize("command", ["race withdraw", "race cancel", "character retire"])
async def test_a_backer_is_pinged_when_his_stake_comes_back(club, card, command):
    await club.bob.does("race bet", runner="Anne", crowns=20)
    member = club.gm if command == "race cancel" else club.ann
    await member.does(command)
    (post,) = club.posts("Stakes have come back")
    assert [each.id for each in post.mentions] == [club.bob.id]
