import pytest

from tests.club import DAY
from tests.helpers import import_and_confirm


async def test_a_new_character_rolls_three_scores_in_order(club):
    club.dice.will_roll(2, 6, 4)
    await club.ann.does("character create", name="  Lady   Anne ")
    sheet = club.sheet("Lady Anne")
    assert sheet.scores == {"hunting": 200, "equestrian": 600, "military": 400}
    assert (sheet.crowns, sheet.player, sheet.branch) == (300, str(club.ann.id), "civilian")
    assert "▰▰▱▱▱▱▱▱▱▱ Hunting 2 · hopeless" in await club.bob("character sheet", character="lady")


async def test_nobody_rerolls_for_sixes(club, robert):
    assert (await robert("character create", name="Two")).is_refusal("already play Sir Robert")
    await robert.does("character retire")
    assert (await robert("hunt")).is_refusal("retired")
    assert "retired this month" in await robert("character create", name="Two")
    await club.gm.does("gm advance")
    await robert.does("character create", name="Two")
    await club.pace("free")
    await robert.does("character retire")
    assert "Ask a GM for Three?" in await robert("character create", name="Three")


async def test_the_newest_character_is_active_until_a_switch(club, robert):
    await club.create("Second", robert)
    assert "Second goes hunting" in await robert("hunt")
    await robert.does("character switch", character="sir")
    assert "Sir Robert goes hunting" in await robert("hunt")
    assert (await club.bob("character switch", character="Second")).is_refusal(
        "no character of yours"
    )


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Renée d'Arcy", "renee d’arcy"),
        ("Rene\u0301e", "RENÉE"),
        ("Lord Groß", "lord gross"),
        ("Søren Łukasz", "soren lukasz"),
        ("Граф Толстой", "граф"),
        ("山田 太郎", "山田"),
        ("الأمير", "الأمير"),
        ("Smith-Jones", "smith jones"),
    ],
)
async def test_a_name_is_the_same_name_however_spelt(club, name, typed):
    await club.create(name)
    assert not (await club.ann("character sheet", character=typed)).private
    assert (await club.ann("character create", name=name.upper())).is_refusal("already")


async def test_a_prefix_must_be_unique(club, robert):
    await club.create("Sir Roger")
    assert (await robert("character sheet", character="Sir Ro")).is_refusal(
        "Sir Robert or Sir Roger"
    )


async def test_a_misspelt_name_is_offered_the_nearest(club, robert):
    await club.create("Sir Roger")
    assert (await robert("character sheet", character="Sir Rboert")).is_refusal("mean Sir Robert")


async def test_a_new_name_must_be_fit_to_use(club, robert):
    await club.create("Taken")
    assert (await robert("character rename", name="taken")).is_refusal("already a Taken")
    assert (await robert("character rename", name="***")).is_refusal("at least one letter")
    assert (await robert("character rename", name="x" * 65)).is_refusal("Shorten it to 64")


async def test_a_name_may_change_in_its_case_alone(club, robert):
    await robert.does("character rename", name="SIR ROBERT")
    assert club.sheet("SIR ROBERT").player == str(robert.id)


async def test_two_hundred_of_the_longest_names_fit_every_list(club):
    names = [f"{number:03}" + "*" * 61 for number in range(200)]
    await import_and_confirm(club, "name\n" + "\n".join(names))
    page = await club.ann("character list")
    seen = []
    for _ in range(17):
        seen += [name for name in names if name in page]
        if len(seen) < 200:
            page = await club.ann.press(page, "Next")
    assert seen == names
    assert len(await club.ann.suggestions("character sheet", "character")) == 25
    assert await club.ann.suggestions("character sheet", "character", "199") == [names[199]]
    assert "200 characters" in await club.ann("standings")


async def test_a_character_can_be_transferred_from_a_player_who_has_left(club, robert):
    club.guild.remove_member(robert.actor)
    assert f"<@{club.bob.id}>" in await club.gm(
        "gm transfer", character="Sir Robert", player=club.bob
    )
    assert "Sir Robert goes hunting" in await club.bob("hunt")


async def test_a_question_can_be_answered_once_after_a_restart(club, robert):
    question = await club.gm("gm advance")
    await club.restart()
    await question.confirm()
    assert question.labels == []
    assert club.sheet("Sir Robert").crowns == 325


async def test_a_question_can_be_cancelled(club, robert):
    question = await robert("character retire")
    assert "Nothing has changed" in await question.tap("Cancel")
    assert club.sheet("Sir Robert").is_alive


async def test_a_question_lapses_after_a_day(club, robert):
    question = await robert("character retire")
    await club.env.advance_time(DAY + 1)
    assert (await question.confirm()).is_refusal("lapsed")
    assert club.sheet("Sir Robert").is_alive


async def test_the_history_shows_the_whole_career_newest_first(club, robert):
    await club.pace("free")
    for number in range(9):
        await robert.does("hunt", quarry=f"fox {number}")
    first = await club.bob("character history", character="Sir Robert")
    assert "fox 8" in first
    assert "fox 0" not in first
    assert (await first.file())[1].startswith(b"\x89PNG")
    assert "Hunting goes from 5 to" in first.message.attachments[0].description
    older = await club.bob.press(first, "Older")
    assert "fox 0" in older
    assert "Hunting starts at 5 (✍️ 5)" in older


async def test_a_player_is_named_as_well_as_mentioned(club, robert):
    assert "ann (" in await club.bob("character sheet", character="Sir Robert")
    await club.create("Bertie", club.bob)
    assert "Sir Robert · ann" in await club.bob("character list")
