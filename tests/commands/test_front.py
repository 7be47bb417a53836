"""Honours, parties and deaths."""

from tests.club import text_of


async def test_the_cornets_honours(club, robert):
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
    assert (sheet.social_points, sheet.rank, sheet.crowns, sheet.mentions) == (
        4,
        "lieutenant",
        550,
        1,
    )
    assert "promoted to lieutenant and took 250 Crowns" in text_of(await club.gazette())


async def test_a_civilians_promotion_is_a_mention_and_a_secret_battle_is_no_news(club, robert):
    await club.preset("honours")
    await club.gm.does(
        "gm battle",
        character="Sir Robert",
        deployment="siege",
        dice="1 1 1 6 6 6 6 2 3",
        secret=True,
    )
    assert (club.sheet("Sir Robert").mentions, club.sheet("Sir Robert").social_points) == (2, 5)
    assert "dispatches" not in text_of(await club.gazette())


async def test_a_party_fights_as_one_action_and_a_chosen_death_counts_like_retiring(club, robert):
    await club.create("Bertie", club.bob)
    card = await club.gm("gm battle", deployment="siege")
    menu = await robert.press(card, "Join")
    # Military 5 meets death numbers 9, 11, 11, 11, 8 and 8: 49 throws in 216.
    assert menu.controls[0]["options"][0]["label"] == "Bravery 0 · 22.7% death"
    await menu.pick("Pick", "Bravery 9")
    assert (await robert.press(card, "Add… (GM)")).is_refusal("Only a GM")
    await (await (await club.gm.press(card, "Add… (GM)")).pick("Choose", "Bertie")).pick(
        "Pick", "Bravery 9"
    )
    assert "Sir Robert · bravery 9" in card.now
    assert (await robert.press(card, "Fight (GM)")).is_refusal("Only a GM")
    before = club.everything()
    assert "Sir Robert and Bertie fall" in await club.gm.press(card, "Fight (GM)")
    assert (await robert("character create", name="Again")).is_refusal("until it ends")
    await club.gm.does("gm undo")
    assert club.everything() == before
    await club.gm.press(card, "Fight (GM)")
    await club.bob.does("character create", name="Heir")
    fight = club.sql("SELECT max(number) FROM action WHERE kind = 'battle'")[0][0]
    assert "has an heir, Heir" in await club.gm("gm undo", action=fight)


async def test_a_secret_death_is_news_and_ends_calls_and_loans(club, robert):
    await club.create("Dent", club.bob)
    await robert.does("stable buy", name="Bess", quality="purebred")
    await robert.does("stable lend", mount="Bess", to="Dent")
    assert "On Bess" in await club.gm(
        "gm battle", character="Dent", deployment="siege", modifier=20
    )
    call = await club.gm("gm call", ability="hunting", character="Sir Robert")
    await club.gm.does(
        "gm battle", character="Sir Robert", deployment="assault", bravery=20, secret=True
    )
    assert call.labels == []
    history = await club.bob("character history")
    assert "The loan of Bess ends, as Sir Robert dies" in history
    paper = text_of(await club.gazette())
    assert "Deaths: Sir Robert" in paper
    assert "Assault" not in history.text + paper
