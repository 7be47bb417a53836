"""Social Levels, the month's accounts, payments and the club's own fields."""

import pytest

from tests.club import text_of


@pytest.mark.parametrize(
    ("level", "points", "purse", "then"),
    [
        (4, 15, 100, (5, 92)),
        (4, 14, 100, (4, 92)),
        (4, 4, 100, (4, 92)),
        (4, 3, 100, (3, 92)),
        (4, 40, 7, (3, 7)),
        (1, -9, 100, (1, 98)),
    ],
)
async def test_the_ladder(club, level, points, purse, then):
    await club.gm.does("campaign rules", preset="society")
    await club.create("Anne", club.ann, social_level=level, social_points=points, crowns=purse)
    await club.create("Idle")
    await club.gm.does("gm recurring", character="Anne", label="Spent", crowns=-25)
    assert f"Anne · Level {then[0]}" in text_of(await club.gazette())
    assert (club.sheet("Anne").level, club.sheet("Anne").crowns) == then
    assert (club.sheet("Idle").level, club.sheet("Idle").crowns) == (3, 325)


async def test_levels_show_wherever_standing_does(club, robert):
    await club.create("Bertie", club.bob, social_points=99)
    await club.preset("society")
    await club.gm.does("gm adjust", character="Sir Robert", field="social_level", change="=6")
    await club.gm.does("gm adjust", character="Sir Robert", field="social_points", change="+14")
    assert "Level 6 · 14 this month · 6 holds, 21 rises" in await robert("character sheet")
    assert "1 Sir Robert · Level 6" in await robert("standings")
    assert "Level 3 · 99 Social Points · 300 Crowns" in await robert("character list")
    assert b",social_level\r\n" in await club.export("csv")
    await club.gm.does("gm adjust", character="Sir Robert", field="weeks", change="=1")
    # On row 5, two faces in six roll 2d6, which reach the 7 that he lacks 21 times in 36.
    assert "19.4% to rise" in await robert("odds", ability="hunting")
    assert (await robert("character history")).message.attachments


async def test_the_accounts_run_in_order_and_skip_what_cannot_be_met(club, robert):
    await club.preset("society")
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("gm commission", character="Sir Robert", branch="navy")
    await club.gm.does("gm adjust", character="Sir Robert", field="crowns", change="=0")
    for label, crowns in [("Club", -40), ("Opera", -9), ("Estate", 10)]:
        await club.gm.does(
            "gm recurring", character="Sir Robert", label=label, crowns=crowns, social_points=1
        )
    await club.gazette()
    history = await robert("character history")
    for words in (
        "pay +10 Crowns",
        "stabling −3 Crowns",
        "⚠️ Opera",
        "⚠️ support",
        "falls to Social Level 2",
    ):
        assert words in history
    assert (club.sheet("Sir Robert").crowns, club.sheet("Sir Robert").social_points) == (2, 2)


async def test_paying_and_why_retiring_mints_nothing(club, robert):
    await club.create("Bertie", club.bob)
    assert "pays Bertie 30 Crowns: cards" in await robert(
        "pay", to="bertie", crowns=30, reason="cards"
    )
    await (await robert("pay", to="B", crowns=1)).confirm()
    assert (await robert("pay", to="Bertie", crowns=-5)).is_refusal("from 1 to")
    assert [each.crowns for each in club.states("character")] == [269, 331]
    await robert.does("character retire")
    assert (await robert("hunt")).is_refusal("next month")
    await club.gazette()
    await robert.does("character create", name="Heir")
    await club.gm.does("race open", name="Derby", rivals=2)
    assert (await robert("pay", to="Bertie", crowns=1)).is_refusal("first month")
    assert (await robert("race bet", runner="Rival 1", crowns=1)).is_refusal("first month")
    await club.gazette()
    await robert.does("pay", to="Bertie", crowns=1)


async def test_one_adjustment_for_several_is_all_or_nothing(club, robert):
    await club.create("Poor", crowns=5)
    await club.create("A; B")
    assert (
        await club.gm("gm adjust", character="everybody", field="crowns", change="-10")
    ).is_refusal("Poor's")
    await club.gm.does(
        "gm adjust", character="poor; sir r", field="social", change="+2", reason="The ball"
    )
    await club.gm.does("gm adjust", character="A; B", field="crowns", change="+1")
    assert "Poor and Sir Robert: The ball (+2 Social Points)" in text_of(await club.gazette())
    assert [each.social_points for each in club.states("character")] == [2, 2, 0]


async def test_fields_are_public_or_for_gms_and_travel_with_the_roster(club, robert):
    await robert.does("character set", field="portrait", value="https://example.org/r.png")
    assert (await robert("character set", field="portrait", value="me")).is_refusal("a link")
    assert (await robert("character set", field="Title", value="Duke")).is_refusal("Only a GM")
    await club.gm.does("character set", character="Sir R", field="Title", value="Baronet")
    assert (
        await club.gm(
            "character set", character="Sir R", field="Mistress", value="Kitty", private=True
        )
    ).private
    question = await club.import_roster("name,TITLE,mistress,Debts\nSir Robert,Earl,Fanny,Tailor")
    await (await question.tap("Keep 1 column")).confirm()
    sheet = await robert("character sheet")
    assert "Title: Earl" in sheet
    assert sheet.message.embeds[0].thumbnail.url.endswith("r.png")
    own_data = (await (await robert("privacy export")).file())[1].decode()
    for secret in ("Kitty", "Fanny", "Tailor"):
        assert secret not in sheet.text + (await robert("character history")).text + own_data
    assert (await club.gm("character sheet", character="Sir R")).last.private
    assert club.posts("Fanny") == []
    assert "already matches" in await club.import_roster(await club.export("csv"))
    await club.gm.does("character set", field="debts", private=False)
    assert "Debts: Tailor" in await robert("character sheet")


async def test_house_rules_price_and_limit_outings_and_leave_characters_to_the_gm(club, robert):
    await club.house_rules(
        "characters.per_player = 0\nabilities.equestrian.outings_per_month = 0\n"
        "[abilities.hunting]\nouting_price = 15\noutings_per_month = 1"
    )
    assert "cost 15 Crowns" in await robert("hunt")
    assert (await robert("hunt")).is_refusal("1 Hunting outing a month")
    assert (await robert("ride")).is_refusal("only when a GM calls")
    assert "rides out" in await robert.press(await club.gm("gm call", ability="riding"), "Roll")
    assert (await club.bob("character create", name="B")).is_refusal("a GM creates")
    await club.gazette()
    await robert.does("hunt")
    await robert.does("privacy forget")
    assert "Ownerless: Sir Robert" in await club.gm("play")


async def test_a_surgeon_need_not_ride_and_duty_ends_with_the_service(club):
    await club.create("Dent", club.ann, dice="2 2 2")
    await club.gm.does(
        "gm commission", character="Dent", branch="cavalry", rank="surgeon", regiment="Blues"
    )
    await club.gm.does("gm commission", character="Dent", branch="infantry")
    await club.gazette()
    assert "as duty takes 2 weeks of each" in await club.ann("odds", ability="hunting")
    await club.gm.does("gm commission", character="Dent", branch="civilian")
    assert (club.sheet("Dent").weeks, club.sheet("Dent").duty_weeks) == (4, 0)


async def test_a_preset_passes_over_what_a_club_has_removed(club):
    await club.house_rules("ranks.army.major = false\nbattle.deployments.Siege = false")
    adopted = await club.preset("honours")
    assert 'ranks.army.captain.promotes_to: "lieutenant-colonel"' in adopted
    await club.preset("society")
    content = (await (await club.gm("campaign rules")).file())[1]
    assert b"honours.Siege" not in content
    other = await club.elsewhere()
    await other.house_rules(content.decode())
    assert (await other.ann("rules", topic="honours")).text == (
        await club.ann("rules", topic="honours")
    ).text


async def test_a_field_that_was_private_comes_back_private(club, robert):
    spy = {"character": "Sir Robert", "field": "Spy"}
    await club.gm.does("character set", **spy, value="French", private=True)
    await club.gm.does("character set", **spy, private=False)
    assert "French" not in await club.gm.does("gm undo")
    await club.gm.does("character set", **spy)
    assert (await club.gm("character set", **spy, value="Spanish")).private
