"""Calls to several, their difficulty, and a run of them, from the GM's table."""

import pytest

from tests.club import text_of


@pytest.fixture
async def field(club):
    for name, member in (("Anne", club.ann), ("Basil", club.bob), ("Cecil", club.cat)):
        await club.create(name, member)
    return club


def open_card(club):
    return club.posts("· open")[-1]


async def roll(club, member, *faces):
    club.dice.will_roll(*faces)
    return await member.press_under(open_card(club), "Roll")


async def test_a_call_to_several_is_for_them_alone(field):
    card = await field.gm("gm call", ability="hunting", character="Anne; bas")
    assert "from Anne and Basil" in card
    assert "This call is for Anne and Basil" in await roll(field, field.cat)
    await roll(field, field.ann)
    assert "Yet to roll: Basil" in card.now


@pytest.mark.parametrize(
    ("difficulty", "quality", "result"),
    [
        ("easy", "normal", 2),
        ("hard", "normal", 4),
        ("hard", "purebred", 3),
        ("easy", "purebred", 1),
    ],
)
async def test_difficulty_moves_the_result_on_top_of_the_mount(field, difficulty, quality, result):
    await field.ann.does("stable buy", name="Bess", quality=quality)
    card = await field.gm("gm call", ability="equestrian", difficulty=difficulty)
    assert f"{difficulty.title()}: each Result is 1 step" in card
    rolled = await roll(field, field.ann, 4)
    assert f"(Result {result} of 6)" in rolled
    assert f"It is {difficulty}" in rolled
    assert f"Result 3 → {result}" in rolled


async def test_a_chase_of_five_takes_the_gm_eleven_taps(field):
    screen = await (await field.gm("play")).tap("Call")
    taps = 1
    reasons = []
    for stage in range(5):
        reasons.append(screen.labels[0])
        await screen.tap(screen.labels[0])
        await roll(field, field.ann, 6)
        await roll(field, field.bob, 1)
        label = "Next (GM)" if stage < 4 else "Finish (GM)"
        screen = await field.gm.press_under(open_card(field), label)
        taps += 2
    assert taps == 11
    assert [each.split(" · ")[0] for each in reasons] == [
        "The covert", "A five-barred gate", "The lost scent", "The brook", "The kill"
    ]  # fmt: skip
    assert "Best of the day: Anne, with Results 1, 2, 2, 3, 2" in screen
    assert field.sheet("Anne").weeks == 4
    assert field.posts("· open") == []
    await field.assert_can_move()


async def test_a_missed_check_counts_as_the_worst_and_an_undo_mends_the_order(field):
    await field.gm("gm call", ability="hunting", character="Anne; Basil")
    await roll(field, field.ann, 4, 1)
    screen = await field.gm.press_under(open_card(field), "Next (GM)")
    assert "Yet to roll: Basil" in screen
    form = await screen.tap("In my own words…")
    await form.submit(reason="The ha-ha", ability=["hunting"], difficulty=["ordinary"])
    assert "This call is for" in await roll(field, field.cat)
    await roll(field, field.bob, 6, 1, 1)
    assert "1 Anne · Result 3 · +1\n2 Basil · Results –, 2 · +2" in text_of(open_card(field))
    ((annes,),) = field.sql("SELECT min(number) FROM action WHERE kind = 'answer'")
    await field.gm.does("gm undo", action=annes)
    assert "Anne ·" not in text_of(open_card(field))


async def test_a_stale_next_calls_nothing_twice(field):
    await field.gm("gm call", ability="hunting")
    screens = [await field.gm.press_under(open_card(field), "Next (GM)") for _ in range(2)]
    await screens[0].tap(screens[0].labels[0])
    assert "has been closed" in await screens[1].tap(screens[1].labels[0])
    assert len(field.states("call")) == 2


async def test_a_run_goes_on_without_its_dead_and_after_a_restart(field):
    await field.gm("gm call", ability="hunting", character="Anne; Basil")
    await field.gm.does("gm kill", character="Basil")
    await field.restart()
    screen = await field.gm.press_under(open_card(field), "Next (GM)")
    await screen.tap(screen.labels[0])
    assert field.states("call")[-1].company == (field.sheet("Anne").id,)
    await roll(field, field.ann)
    assert "Best of the day: Anne" in await field.gm.press_under(open_card(field), "Finish (GM)")


async def test_the_gm_rolls_for_the_rest_or_enters_dice(field):
    await field.gm("gm call", ability="hunting", character="Anne; Basil; Cecil")
    screen = await field.gm.press_under(open_card(field), "Roll for… (GM)")
    form = await screen.tap("With my own dice…")
    assert "entered dice" in await form.submit(character=["2"], dice="6 5 5")
    assert field.sheet("Basil").social_points == 10
    await screen.tap("All 2 who are due")
    assert len(field.states("call")[0].answers) == 3
    await field.gm.does("gm undo")
    assert len(field.states("call")[0].answers) == 2


async def test_the_gm_chooses_whom_to_call_by_tapping(field):
    screen = await (await field.gm("play")).tap("Call")
    menu = next(each for each in screen.controls if "options" in each)
    await field.gm.actor.select(screen.message, ["1", "3"], custom_id=menu["custom_id"])
    assert "What will you ask of Anne and Cecil?" in screen.now
    await screen.tap(screen.labels[0])
    assert field.states("call")[0].company == (1, 3)


async def test_a_roll_carries_the_calls_buttons_on_and_is_never_taken_for_its_card(field):
    card = await field.gm("gm call", ability="hunting", character="Anne; Basil")
    annes = await roll(field, field.ann)
    assert "rolled already" in await field.ann.press(annes, "Roll too")
    basils = await field.bob.press(annes, "Roll too")
    assert "Anne goes hunting" in annes.now
    assert "2 rolls" in card.now
    assert "Roll too" not in basils.labels
    assert "What comes next" in await field.gm.press(basils, "Next (GM)")


async def test_a_secret_call_shows_nothing_until_it_is_revealed(field):
    before = field.states("character")
    said = await field.gm("gm call", ability="hunting", character="Anne; Basil", secret=True)
    assert all(each.ephemeral for each in said.messages)
    assert field.states("character") == before
    assert field.states("call") == []
    table = await field.gm("play")
    assert "Anne goes hunting" in table
    assert "Secrets" in table.labels


async def test_a_run_takes_in_the_heir_of_one_who_has_died(field):
    card = await field.gm("gm call", ability="hunting", character="Anne; Basil")
    await field.gm.does("gm kill", character="Anne")
    assert "Yet to roll: Basil" in card.now
    await field.create("Heir", field.ann)
    assert "A GM can call you to the next" in await roll(field, field.ann)
    screen = await field.gm.press(card, "Next (GM)")
    assert "What comes next for Basil?" in screen
    screen = await screen.pick("Who rides on?", "Heir")
    await screen.tap(screen.labels[0])
    assert "Heir goes hunting: The covert" in await roll(field, field.ann)
    assert "The run goes on" in text_of(open_card(field))
