"""A refusal offers the way on."""

import pytest

from cogs.delivery.errors import explain
from rules.errors import Refusal


async def named(refusal, name="Newcomer"):
    return await (await refusal.tap("Create a character")).submit(name=name)


async def spend_the_month(member):
    for _ in range(4):
        await member.does("hunt")
    return await member("hunt")


def test_a_refusal_with_no_advice_still_leads_to_the_panel():
    assert [each.label for each in explain(Refusal("No."), "a test", campaign=1).buttons] == [
        "Panel"
    ]


async def test_a_newcomer_who_taps_hunt_is_named_and_goes_hunting(club):
    await club.create("Sir Robert", club.ann)
    refusal = await club.cat.press(await club.ann("hunt"), "Hunt")
    await club.restart()
    said = await named(refusal)
    assert "Newcomer goes hunting" in said
    assert not said.last.private
    assert club.sheet("Newcomer").weeks == 3


async def test_a_typed_command_keeps_its_options_even_past_a_refused_name(club):
    await club.create("Sir Robert", club.ann)
    refusal = await club.cat("hunt", quarry="the vicar's: boar", secret=True)
    taken = await named(refusal, "Sir Robert")
    said = await (await taken.tap("Reopen the form")).submit(name="Newcomer")
    assert "Newcomer hunts the vicar's: boar" in said
    assert said.last.private


async def test_a_command_that_opens_a_form_takes_one_more_tap(club):
    said = await named(await club.cat("press"))
    assert (await said.last.tap("Carry on")).result.modal


@pytest.mark.parametrize(
    ("command", "options", "label"),
    [
        ("gm call", {"ability": "hunting"}, "Roll"),
        ("race open", {"name": "Derby", "rivals": 2}, "Enter"),
        ("race open", {"name": "Derby", "rivals": 2}, "Bet"),
        ("gm battle", {"deployment": "siege"}, "Join"),
        ("do", {"pursuit": "dinner", "character": "Sir Robert"}, "Attend"),
    ],
)
async def test_a_card_takes_in_a_newcomer(club, command, options, label):
    await club.create("Sir Robert", club.ann)
    await club.house_rules("[pursuits.dinner]\nguests = 4\noutcomes = [{ social_points = 1 }]")
    card = await club.gm.does(command, **options)
    label = next(each for each in card.labels if each and label in each)
    said = await named(await club.cat.press(card, label))
    assert len(said.messages) > 1
    assert "Create a character" not in said.last.labels
    assert "Newcomer" in said.last


async def test_spent_weeks_lead_to_the_months_end(club):
    await club.create("Sir Robert", club.ann)
    await club.create("Bertie", club.bob)
    refusal = await spend_the_month(club.ann)
    word = await refusal.tap("Ready")
    assert not word.private
    assert "1 of 2" in word
    assert (await refusal.tap("Ready")).is_refusal("knows that you are ready")
    word = await club.bob.press(word, "Ready")
    assert "2 of 2" in word
    assert (await word.tap("End the month")).is_refusal("Only a GM")
    await club.gm.press(word, "End the month")
    assert club.sheet("Sir Robert").weeks == 4
    assert (await refusal.tap("Ready")).is_refusal("It is now")
    await club.assert_can_move()


async def test_a_gm_whose_weeks_are_spent_is_offered_the_months_end(club):
    await club.create("The Major", club.gm)
    refusal = await spend_the_month(club.gm)
    assert (await refusal.tap("End the month")).is_question


async def test_an_empty_purse_is_told_of_the_allowance_and_of_what_is_free(club):
    await club.create("Sir Robert", club.ann, crowns=0)
    refusal = await club.ann("stable buy", name="Bess", quality="normal")
    assert refusal.is_refusal("The allowance of 25 Crowns comes when")
    assert "These cost no Crowns: Hunting, Equestrian." in refusal
    assert "goes hunting" in await refusal.tap("Hunt")


async def test_a_monthly_limit_leaves_the_other_weeks_to_be_spent(club):
    await club.create("Sir Robert", club.ann)
    await club.house_rules("abilities.hunting.outings_per_month = 1")
    await club.ann.does("hunt")
    assert (await club.ann("hunt")).labels == ["Panel", "Ready"]


async def test_the_panel_of_a_spent_month_offers_ready(club, robert):
    await spend_the_month(robert)
    assert "1 of 1" in await (await robert("play")).tap("Ready")
    panel = await robert("play")
    assert "The table knows that you wait" in panel
    assert "Ready" not in panel.labels


async def test_the_table_shows_who_is_ready_where_no_weeks_are_counted(club):
    await club.pace("free")
    await club.create("Sir Robert", club.ann, crowns=0)
    await (await (await club.ann("play")).tap("Train")).tap("Ready")
    assert "Sir Robert · ✅ ready" in await club.gm("play")
