import pytest

from tests.helpers import import_and_confirm, purses


@pytest.fixture
async def riders(club):
    for name, member in (("Anne", club.ann), ("Bertie", club.bob)):
        await club.create(name, member)
        await member.does("stable buy", name=f"{name}'s nag", quality="normal")


@pytest.fixture
async def card(club, riders):
    card = await club.gm("race open", name="Derby", fee=20, prize=50)
    await club.ann.press(card, "Enter")
    await club.bob.press(card, "Enter")
    return card


async def test_the_card_follows_entries_across_a_restart(club, card):
    assert "Bertie (5) on Bertie's nag" in card.now
    assert "Purse: 90 Crowns" in card.now
    await club.restart()
    assert (await club.ann.press(card, "Enter")).is_refusal("one entry")
    assert (await club.ann.press(card, "Withdraw")).private
    assert "Anne" not in card.now
    assert (await club.ann.press(card, "Withdraw")).is_refusal("not entered")
    assert purses(club) == [200, 180]


async def test_only_a_gm_runs_a_race(club, card):
    assert (await club.ann.press(card, "Run (GM)")).is_refusal("Only a GM")


async def test_the_winner_takes_all(club, card):
    club.dice.will_roll(4, 2, 1, 4, 6, 1)
    assert "Bertie wins Derby" in await club.gm.press(card, "Run (GM)")
    assert purses(club) == [180, 270]
    assert card.labels == []
    assert club.sheet("Anne").weeks == 4


async def test_a_tie_goes_to_the_better_result(club, card):
    said = await club.gm("race run", dice="4 3; 5 3")
    assert "Bertie takes it by a short head" in said
    assert "roll-off" not in said


async def test_a_dead_heat_is_rolled_off_until_broken(club, card):
    club.dice.will_roll(2, 2, 1, 6)
    said = await club.gm("race run", dice="4 3 1; 4 3 1")
    assert "Bertie wins" in said
    assert "roll-off 🎲 2 6" in said


async def test_a_rivals_win_pays_nobody(club, riders):
    club.dice.will_roll(6)
    assert " (6), a rival" in await club.gm("race open", name="Oaks", fee=20, prize=50, rivals=1)
    await club.ann.does("race enter")
    club.dice.will_roll(6, 6)
    assert "the purse goes to nobody" in await club.gm("race run", dice="4 1 1")
    assert purses(club) == [180, 200]


async def test_cancelling_refunds(club, card):
    await club.gm.does("race cancel")
    assert purses(club) == [200, 200]
    assert "cancelled" in card.now


async def test_a_rider_without_a_mount_cannot_enter(club, riders):
    await club.create("Clara", club.cat)
    await club.gm.does("race open", name="Derby")
    assert (await club.cat("race enter")).is_refusal("owned or borrowed")


async def test_an_entered_mount_is_committed_to_its_rider(club, riders):
    await club.create("Clara", club.cat)
    await club.gm.does("race open", name="Derby")
    await club.ann.does("stable lend", mount="Anne", to="Clara")
    await club.cat.does("race enter")
    assert (await club.ann("race enter")).is_refusal("already runs")
    assert (await club.ann("stable sell", mount="Anne")).is_refusal("is entered in Derby")
    assert (await club.ann("stable recall", mount="Anne")).is_refusal("is entered in Derby")


async def test_one_runner_makes_no_race(club, riders):
    await club.gm.does("race open", name="Derby")
    await club.ann.does("race enter")
    assert (await club.gm("race run")).is_refusal("needs 2 runners")


async def test_a_player_has_one_entry(club, card):
    await club.create("Second", club.ann)
    await club.ann.does("stable buy", name="Other", quality="inferior")
    assert (await club.ann("race enter")).is_refusal("Anne is entered")


async def test_a_transferred_rider_keeps_his_entry(club, card):
    await club.gm.does("gm transfer", character="Bertie", player=club.ann)
    assert "Bertie wins Derby" in await club.gm("race run", dice="4 1; 4 6")
    assert purses(club) == [180, 270]


async def test_several_races_must_be_named(club, card):
    await club.gm.does("race open", name="Oaks")
    assert (await club.ann("race enter")).is_refusal("Derby and Oaks")
    assert "enters Oaks" in await club.ann("race enter", race="oa")


async def test_two_open_races_cannot_share_a_name(club):
    await club.gm.does("race open", name="Oaks")
    assert (await club.gm("race open", name="oaks")).is_refusal("open already")


async def test_bad_input_to_a_race_changes_nothing(club, card):
    before = club.everything()
    for options in ({"fee": -1}, {"prize": 2**53 - 1}, {"rivals": 40}, {"rivals": -1}):
        assert (await club.gm("race open", name="Bad", **options)).is_refusal("from 0 to")
    assert (await club.gm("race run", dice="1;2;3")).is_refusal("dice for 3 riders")
    assert (await club.gm("race run", dice="4 4 4 4;1")).is_refusal("Too many dice")
    assert club.everything() == before


async def test_a_deleted_card_is_posted_again(club, card):
    club.env.backend.delete_message(club.channel.id, card.message.id)
    await club.ann.does("race withdraw")
    assert len(club.posts("🏇 Derby")) == 1


async def test_a_field_of_forty_with_the_longest_names_fits_discord(club):
    names = [f"{number:02}" + "_" * 62 for number in range(41)]
    rows = [f"{name},{name} (purebred)" for name in names]
    await import_and_confirm(club, "name,mounts\n" + "\n".join(rows))
    card = await club.gm("race open", name="A" + "*" * 63)
    for name in names[:40]:
        await club.gm.does("race enter", character=name)
    assert (await club.gm("race enter", character=names[40])).is_refusal("is full")
    assert "40 runners" in card.now
    said = await club.gm("race run")
    assert all(name in said for name in names[:40])
    assert "40th" in said
