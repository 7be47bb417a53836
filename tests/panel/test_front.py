"""Honours, parties and deaths."""

import pytest

from tests.club import text_of


async def test_a_cornet_can_win_every_honour_in_one_battle(club, robert):
    await club.preset("honours")
    await club.gm.does("gm adjust", character="Sir Robert", field="military", change="=6")
    await club.gm.does("gm commission", character="Sir Robert", branch="cavalry", rank="cornet")
    said = await club.gm(
        "gm battle",
        character="Sir Robert",
        deployment="field",
        bravery=2,
        dice="6 1 1 3 4 3 4 3 4 4 2 3",
    )
    assert all(f"{each} number 7" in said for each in ("Mention", "Promotion", "Plunder"))
    sheet = club.sheet("Sir Robert")
    assert sheet.social_points == 4
    assert sheet.rank == "lieutenant"
    assert sheet.crowns == 550
    assert sheet.mentions == 1
    assert "lieutenant and mentioned in dispatches, with 250 Crowns" in text_of(
        await club.gazette()
    )


@pytest.fixture
async def secret_honours(club, robert):
    """Sir Robert, a civilian, has thrown a mention and a promotion in a secret battle."""
    await club.gm.does("gm transfer", character="Sir Robert", player=club.gm)  # so that it counts
    await club.preset("honours")
    await club.gm.does(
        "gm battle",
        character="Sir Robert",
        deployment="siege",
        dice="1 1 1 6 6 6 6 2 3",
        secret=True,
    )


async def test_a_civilians_promotion_is_a_mention(club, secret_honours):
    assert (club.sheet("Sir Robert").mentions, club.sheet("Sir Robert").social_points) == (2, 5)


async def test_a_secret_battle_is_no_news(club, secret_honours):
    assert "dispatches" not in text_of(await club.gazette())


@pytest.fixture
async def siege(club, robert):
    """The card of a siege that Sir Robert and Bertie may join."""
    await club.preset("honours")
    await club.create("Bertie", club.bob)
    return await club.gm("gm battle", deployment="siege")


async def join_recklessly(club, card):
    """Sir Robert joins, and the GM adds Bertie, both with a bravery that is certain death."""
    menu = await club.ann.press(card, "Join")
    await menu.pick("Pick", "Bravery 9")
    characters = await club.gm.press(card, "Add… (GM)")
    menu = await characters.pick("Choose", "Bertie")
    await menu.pick("Pick", "Bravery 9")


async def test_joining_a_party_shows_the_chance_of_death(robert, siege):
    menu = await robert.press(siege, "Join")
    # Military 5 meets death numbers 9, 11, 11, 11, 8 and 8: 49 throws in 216.
    assert menu.controls[0]["options"][0]["label"] == "Bravery 0 · 22.7% death"


async def test_only_a_gm_commands_a_party(robert, siege):
    assert (await robert.press(siege, "Add… (GM)")).is_refusal("Only a GM")
    assert (await robert.press(siege, "Fight (GM)")).is_refusal("Only a GM")


async def test_a_party_fights_as_one_action(club, siege):
    await join_recklessly(club, siege)
    assert "Sir Robert · bravery 9" in siege.now
    before = club.everything()
    assert "Sir Robert and Bertie fall" in await club.gm.press(siege, "Fight (GM)")
    await club.gm.does("gm undo")
    assert club.everything() == before
    await club.gm.press(siege, "Fight (GM)")
    assert not club.sheet("Bertie").is_alive


async def test_only_a_chosen_death_counts_like_retiring(club, robert, siege):
    await join_recklessly(club, siege)
    await club.gm.press(siege, "Fight (GM)")
    assert "chose a fatal risk" in await robert("character create", name="Again")
    await club.bob.does("character create", name="Heir")
    fight = club.sql("SELECT max(number) FROM action WHERE kind = 'battle'")[0][0]
    assert "has an heir, Heir" in await club.gm("gm undo", action=fight)


async def test_a_secret_death_takes_effect_without_giving_the_battle_away(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Bess", quality="purebred")
    await robert.does("stable lend", mount="Bess", to="Dent")
    assert "On Bess" in await club.gm.does(
        "gm battle", character="Dent", deployment="siege", modifier=20
    )
    await club.gm.does("gm transfer", character="Sir Robert", player=club.gm)  # so that it counts
    call = await club.gm("gm call", ability="hunting", character="Sir Robert")
    await club.gm.does(
        "gm battle", character="Sir Robert", deployment="assault", bravery=20, secret=True
    )
    assert call.labels == []
    history = await club.bob("character history")
    assert "The loan of Bess ends, as Sir Robert dies" in history
    paper = text_of(await club.gazette())
    assert "Sir Robert is dead, in circumstances unknown." in paper
    assert "Assault" not in history.text + paper
