"""Races by tapping, the rivals' names, and the picture of the finish."""

import pytest

from cogs.kit.verbs import Verb
from cogs.racing import finish_picture
from rules.frame import MAX_FIELD
from tests.controls import send_control


async def race_screen(club):
    ((campaign,),) = club.sql("SELECT id FROM campaign")
    return await send_control(club.gm, Verb.RACE, campaign)


@pytest.fixture
async def entered(club, robert):
    await club.gm.does("race open", name="Oaks", rivals=2)
    await robert.does("stable buy", name="Bess", quality="inferior")
    await robert.does("race enter")


async def test_a_race_is_opened_entered_on_a_new_mount_and_run_with_nothing_typed(club, robert):
    screen = await race_screen(club)
    name = screen.labels[1]
    await screen.tap(name)
    (card,) = club.posts(f"🏇 {name}")
    form = await (await robert.press_under(card, "Enter")).tap("Buy inferior…")
    back = await form.submit(name=form.result.modal["components"][0]["component"]["value"])
    assert "Withdraw" in back.labels
    assert club.sheet("Sir Robert").crowns == 300 - 50 - 10
    assert club.posts(f"🏇 {name}")[0].embeds[0].description.count("Sir Robert") == 1
    await (await race_screen(club)).tap(f"Run {name}")
    (result,) = club.posts("They're off")
    assert result.attachments[0].description.startswith(f"The finish of {name}")


async def test_a_mount_is_not_bought_for_an_entry_that_is_refused(club, robert):
    card = await club.gm.does("race open", name="Oaks", fee=20)
    form = await (await robert.press(card, "Enter")).tap("Buy inferior…")
    await club.gm.does("gm adjust", character="Sir Robert", field="crowns", change="=60")
    assert "Entering Oaks" in await form.submit(name="Bess")
    assert club.states("mount") == []
    assert "can lend one" in await robert.press(card, "Enter")


async def test_a_gms_own_race_is_opened_by_a_form_and_called_off(club):
    form = await (await race_screen(club)).tap("Your own…")
    await form.submit(name="Oaks", fee="5", prize="", fame="1", rivals="Ajax; Hector")
    (race,) = club.states("race")
    assert (race.fee, race.prize, race.fame, race.rival_names) == (5, 0, 1, ("Ajax", "Hector"))
    await (await (await race_screen(club)).tap("Call it off…")).confirm()
    assert club.states("race")[0].status == "cancelled"


@pytest.mark.parametrize("others", [1, 5])
async def test_own_dice_go_to_their_rider_and_the_bot_rolls_the_rest(club, robert, others):
    await club.gm.does("race open", name="Oaks")
    for name in [*"ABCDE"[:others], "Sir Robert"]:
        if name != "Sir Robert":
            await club.create(name)
        await club.gm.does("stable buy", name="Bess", quality="inferior", character=name)
        await club.gm.does("race enter", character=name)
    form = await (await race_screen(club)).tap("Own dice…")
    club.dice.will_roll(*[1] * 28)
    typed = {"rider 1": "1 6"} if others == 1 else {"dice": "A: \nSir Robert: 1 6"}
    said = await form.submit(**typed)
    assert "Sir Robert wins Oaks" in said


async def test_rivals_have_names_that_differ_and_still_answer_to_their_numbers(club, robert):
    for name in ("Oaks", "Derby"):
        await club.gm.does("race open", name=name, rivals=MAX_FIELD - 1, rival_names="Mr Sedley")
    oaks, derby = (race.rival_names for race in club.states("race"))
    assert len(set(oaks)) == MAX_FIELD - 1
    assert oaks != derby
    assert f"on {oaks[1]}" in await robert("race bet", race="Oaks", runner="Rival 2", crowns=5)


async def test_a_picture_that_cannot_be_drawn_loses_nothing(club, entered, monkeypatch, caplog):
    monkeypatch.setattr(finish_picture, "_WIDTH", -1)
    result = await club.gm("race run")
    assert "They're off" in result
    assert not result.message.attachments
    caplog.clear()


async def test_the_winners_total_includes_the_fame(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    card = await club.gm.does("race open", name="The Cup", fame=4, rivals=1)
    await robert.does("race enter")
    club.dice.will_roll(6, 6)
    result = await card.tap("Run (GM)")
    assert "Sir Robert wins" in result
    assert f"and +4 for fame, now {club.sheet('Sir Robert').social_points}" in result
