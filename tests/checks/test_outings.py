import pytest


async def test_a_newcomer_is_led_to_a_first_outing(club):
    assert (await club.ann("hunt")).is_refusal("/character create")
    assert "/character create" in await club.ann("help")
    await club.ann.does("character create", name="Lady Anne")
    assert "Lady Anne goes hunting" in await club.ann("hunt")


async def test_a_month_has_four_weeks_whoever_types_them(club, robert):
    await robert.does("hunt")
    await robert.does("ride")
    await club.gm.does("check", ability="hunt", character="Sir Robert")
    assert (await robert("train", ability="equestrian", weeks=2)).is_refusal("1 free week left")
    await robert.does("hunt")
    assert (await robert("hunt")).is_refusal("no free weeks")
    await club.gm.does("gm advance")
    sheet = club.sheet("Sir Robert")
    assert (sheet.weeks, sheet.crowns, sheet.month_points) == (4, 325, 0)


async def test_free_pace_ignores_weeks_but_charges(club):
    await club.pace("free")
    await club.create("Anne", club.ann, dice="1 1 1")
    for _ in range(3):
        await club.ann.does("train", ability="hunting", weeks=4)
    assert (await club.ann("train", ability="hunting", weeks=1)).is_refusal("costs 10 Crowns")
    assert (club.sheet("Anne").scores["hunting"], club.sheet("Anne").crowns) == (400, 0)


async def test_ten_tenths_make_exactly_one(club, robert):
    await club.pace("free")
    for _ in range(10):
        await robert.does("train", ability="hunting", weeks=1)
    assert club.sheet("Sir Robert").scores["hunting"] == 600


async def test_a_course_past_the_cap_asks_first_naming_a_shorter_one(club):
    await club.create("Anne", club.ann, hunting=5.8)
    question = await club.ann("train", ability="hunting", weeks=4)
    assert "A course of 2 weeks reaches 6 too, for 25 Crowns" in question
    assert club.sheet("Anne").crowns == 300
    assert not (await question.confirm()).private
    assert (club.sheet("Anne").scores["hunting"], club.sheet("Anne").crowns) == (600, 200)


async def test_a_confirmation_is_checked_again(club):
    await club.create("Anne", club.ann, hunting=5.8)
    question = await club.ann("train", ability="hunting", weeks=4)
    await club.gm.does("gm adjust", character="Anne", field="crowns", change="=5")
    assert (await question.confirm()).is_refusal("costs 100 Crowns")


async def test_course_suggestions_show_what_the_character_would_pay(club, robert):
    offered = await robert.suggestions("train", "weeks", ability="Equestrian")
    assert offered[2] == "3 weeks · 50 Crowns · +0.5 Equestrian"
    await club.gm.does("gm commission", character="Sir Robert", branch="cavalry")
    assert "free" in (await robert.suggestions("train", "weeks", ability="Equestrian"))[0]


async def test_duty_weeks_start_next_month(club):
    await club.create("Anne", club.ann, dice="3 3 3")
    await club.gm.does("gm commission", character="Anne", branch="cavalry", rank="cornet")
    assert club.sheet("Anne").weeks == 4
    await club.gm.does("gm advance")
    assert (await club.ann("train", ability="hunting", weeks=4)).is_refusal("1 week of duty")


async def test_duty_weeks_serve_for_riding_lessons(club):
    await club.create("Anne", club.ann, dice="3 3 3")
    await club.gm.does("gm commission", character="Anne", branch="cavalry", rank="cornet")
    await club.gm.does("gm advance")
    assert "2 weeks, 1 as duty" in await club.ann("train", ability="equestrian", weeks=2)
    sheet = club.sheet("Anne")
    assert (sheet.weeks, sheet.duty_weeks, sheet.crowns) == (2, 0, 325)


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("train", {"ability": "hunting", "weeks": 0}, "1 to 4 weeks"),
        ("train", {"ability": "hunting", "weeks": -1}, "1 to 4 weeks"),
        ("train", {"ability": "hunting", "weeks": 2**53 - 1}, "1 to 4 weeks"),
        ("train", {"ability": "military", "weeks": 1}, "Only battles"),
        ("check", {"ability": "Military"}, "Only battles"),
        ("check", {"ability": "huntign"}, "Did you mean Hunting"),
        ("hunt", {"dice": "7"}, "not a face"),
        ("hunt", {"dice": "4 5 6"}, "Too many dice"),
        ("hunt", {"quarry": "x" * 6000}, "Shorten it"),
        ("hunt", {"book": True}, "only in the pace"),
        ("ride", {"mount": "Pegasus"}, "no mount of Sir Robert's"),
    ],
)
async def test_bad_input_changes_nothing(club, robert, command, options, words):
    before = club.everything()
    assert (await club.gm(command, character="Sir Robert", **options)).is_refusal(words)
    assert club.everything() == before


async def test_entered_dice_are_marked_apart_from_the_bots(club, robert):
    club.dice.will_roll(3)
    said = await club.gm("hunt", character="Sir Robert", dice="5, 6")
    assert "+9 (✍️ 6, 🎲 3)" in said
    assert "entered dice" in said
    assert "entered dice" in await club.gm("gm log")


async def test_a_fall_below_the_posts_riding_is_flagged(club):
    await club.create("Anne", club.ann, dice="3 3 3")
    await club.gm.does("gm commission", character="Anne", branch="infantry", rank="captain")
    assert "Below the Equestrian 3" in await club.gm("ride", character="Anne", dice="1")
    assert "Below the Equestrian 3" in await club.ann("character sheet")


async def test_a_plain_roll_is_on_the_record(club):
    club.dice.will_roll(3, 4)
    assert "🎲 3 4 + 1 = 8" in await club.ann("roll", dice="2D6 + 1", reason="luck")
    assert "A roll of 2d6+1: luck" in await club.gm("gm log")


async def test_a_plain_roll_refuses_dice_that_it_cannot_throw(club):
    assert (await club.ann("roll", dice="1000d6")).is_refusal("1 to 100 dice")
    assert (await club.ann("roll", dice="lots")).is_refusal("2d6+1")


async def test_a_confirmed_course_never_costs_more_than_was_quoted(club):
    await club.create("Anne", club.ann, equestrian=5.5)
    await club.gm.does("gm commission", character="Anne", branch="cavalry")
    question = await club.ann("train", ability="equestrian", weeks=4)
    await club.gm.does("gm commission", character="Anne", branch="infantry")
    assert (await question.confirm()).is_refusal("price has risen")
