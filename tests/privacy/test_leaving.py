"""Leaving and coming back gains nothing that a GM has not given."""

import random

import pytest

from tests.company.helpers import CHAPTER
from tests.helpers import download_own_data, purses


async def forget(member):
    await member.does("privacy forget")


async def retire(member):
    await member.does("character retire")


async def must_ask(member, name="Heir"):
    return "Ask a GM" in (await member("character create", name=name)).labels


async def test_a_player_asks_in_one_tap_and_a_gm_gives_in_one(club, robert):
    await retire(robert)
    question = await robert("character create", name="Heir")
    assert "Sir Robert retired this month" in question
    request = await question.tap("Ask a GM")
    assert not request.private
    assert f"<@&{club.gm_role.id}>" in request.markdown
    await club.restart()
    assert (await robert.press(request, "Give it (GM)")).is_refusal("Only a GM")
    assert "Heir enters Society" in await club.gm.press(request, "Give it (GM)")
    assert club.sheet("Heir").player == str(robert.id)
    assert (await club.gm.press(request, "Give it (GM)")).is_refusal("has been met")
    await club.gm.does("gm kill", character="Heir")
    assert not await must_ask(robert, "Third")


async def test_the_table_shows_a_members_latest_request_until_an_erasure(club, robert):
    await retire(robert)
    await robert.does("character create", name="First")
    assert "<@&" not in (await robert.does("character create", name="Second")).markdown
    table = await club.gm("play")
    assert "Give First" not in table.labels
    await table.tap("Give Second")
    assert "asks for" not in table.now
    await retire(robert)
    await robert.does("character create", name="Third")
    assert b"Third" in await download_own_data(robert)
    await forget(robert)
    assert "asks for" not in await club.gm("play")
    assert club.sql("SELECT * FROM question") == []


async def test_a_newcomer_who_must_ask_is_not_told_why_and_does_no_errand(club, robert):
    await forget(robert)
    form = await (await club.bob("hunt")).tap("Create a character")
    question = await form.submit(name="Bertie")
    assert question.is_question
    assert len(question.messages) == 1
    assert "Robert" not in question.text + (await question.confirm()).text


@pytest.mark.parametrize("leave", [retire, forget])
async def test_a_debt_binds_until_a_gm_gives_a_character_even_after_an_import(club, robert, leave):
    await club.house_rules("[characters]\ndebts = true")
    await club.pace("orders")
    await robert.does("orders add", text="Brawls")
    await club.gm.does("gm ruling", character="Sir Robert", crowns=-765)
    await club.gazette()
    await leave(robert)
    await club.gazette()
    export = await club.export("json")
    await club.admin.does("campaign delete")
    await (await club.admin("campaign import", file=("c.json", export))).confirm()
    request = await robert.does("character create", name="Heir")
    await club.admin.press(request, "Give it (GM)")
    assert not await must_ask(club.bob, "Bertie")


async def test_an_erasure_ends_loans_and_places_and_holds_up_no_other_player(club, robert):
    await club.house_rules(CHAPTER)
    await club.create("Bertie", club.bob)
    await club.pace("orders")
    await robert.press(await club.bob("do", pursuit="dinner", week=1), "Attend")
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable lend", mount="Bess", to="Bertie")
    await club.gm.does("race open", name="Derby", rivals=2)
    await club.bob.does("race enter")
    await forget(robert)
    assert club.states("mount")[0].borrower is None
    assert club.states("race")[0].entries == ()
    assert club.states("gathering")[0].guests == ()
    assert club.sheet("Sir Robert").orders == ()
    assert "forgotten" not in await club.bob("character history")
    await club.assert_can_move()
    await club.gm.does("gm kill", character="Bertie")
    assert not await must_ask(club.bob)


async def test_a_loan_that_an_erasure_ended_can_still_be_undone(club, robert):
    await club.create("Bertie", club.bob)
    await robert.does("stable buy", name="Bess", quality="normal")
    await robert.does("stable lend", mount="Bess", to="Bertie")
    await forget(robert)
    await club.gm.does("gm undo", action=3)
    assert club.states("mount") == []
    assert str(robert.id) not in str(club.sql("SELECT * FROM change"))


@pytest.mark.parametrize("seed", range(3))
async def test_leaving_and_returning_gains_no_crowns_and_no_dice(club, robert, seed):
    """Two friends never hold more than if both had stayed, and no month has a second roll."""
    rng = random.Random(seed)
    await club.create("Bertie", club.bob)
    month = 1
    for life in range(4):
        own = club.states("character")[-1]
        if life and rng.random() < 0.7:
            gift = rng.randint(1, 25)
            await club.bob.does("pay", to="Sir Robert", crowns=gift)
            if rng.random() < 0.6:
                await robert.does("pay", to=own.name, crowns=gift)
        await rng.choice([retire, forget])(club.bob)
        assert await must_ask(club.bob, f"Heir {life}")
        await club.gazette()
        month += 1
        honest = 300 + 25 * (month - 1)
        has_gained = purses(club)[0] > honest
        assert await must_ask(club.bob, f"Heir {life}") == has_gained
        if has_gained:
            break
