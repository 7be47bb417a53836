"""Social Levels, the month's accounts, payments and the club's own fields."""

import pytest

from tests.club import text_of
from tests.helpers import download_own_data, download_rules, purses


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
async def test_a_months_end_moves_a_character_on_the_ladder(club, level, points, purse, then):
    await club.gm.does("campaign rules", preset="society")
    await club.create("Anne", club.ann, social_level=level, social_points=points, crowns=purse)
    await club.create("Idle")
    await club.gm.does("gm recurring", character="Anne", label="Spent", crowns=-25)
    assert f"Anne · Level {then[0]}" in text_of(await club.gazette())
    assert (club.sheet("Anne").level, club.sheet("Anne").crowns) == then
    assert (club.sheet("Idle").level, club.sheet("Idle").crowns) == (3, 325)


async def test_levels_show_wherever_social_points_do(club, robert):
    await club.create("Bertie", club.bob, social_points=99)
    await club.preset("society")
    await club.gm.does("gm adjust", character="Sir Robert", field="social_level", change="=6")
    await club.gm.does("gm adjust", character="Sir Robert", field="social_points", change="+14")
    sheet = await robert("character sheet")
    assert "Level 6 · 14 Social Points so far this month" in sheet
    assert "Earn 6 in the month to keep this level, or 21 to rise to Level 7." in sheet
    assert "1 Sir Robert · Level 6" in await robert("standings")
    assert "Level 3 · 99 Social Points · 300 Crowns" in await robert("character list")
    assert b",social_level\r\n" in await club.export("csv")
    await club.gm.does("gm adjust", character="Sir Robert", field="weeks", change="=1")
    # On row 5, two faces in six roll 2d6, which reach the 7 that he lacks 21 times in 36.
    assert "19.4% to rise" in await robert("odds", ability="hunting")
    assert (await robert("character history")).message.attachments


async def test_the_accounts_skip_in_order_what_cannot_be_met(club, robert):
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


async def test_a_payment_moves_crowns_from_one_purse_to_another(club, robert):
    await club.create("Bertie", club.bob)
    assert "pays Bertie 30 Crowns: cards" in await robert(
        "pay", to="bertie", crowns=30, reason="cards"
    )
    question = await robert("pay", to="B", crowns=1)
    await question.confirm()
    assert (await robert("pay", to="Bertie", crowns=-5)).is_refusal("from 1 to")
    assert purses(club) == [269, 331]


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
    assert "Sir Robert and Poor: The ball (+2 Social Points)" in text_of(await club.gazette())
    assert [each.social_points for each in club.states("character")] == [2, 2, 0]


async def test_a_portrait_must_be_a_link(club, robert):
    await robert.does("character set", field="portrait", value="https://example.org/r.png")
    assert (await robert("character set", field="portrait", value="me")).is_refusal("a link")
    sheet = await robert("character sheet")
    assert sheet.message.embeds[0].thumbnail.url.endswith("r.png")


async def test_only_a_gm_sets_the_clubs_own_fields(robert):
    assert (await robert("character set", field="Title", value="Duke")).is_refusal("Only a GM")


@pytest.fixture
async def imported_fields(club, robert):
    """A roster has changed a public field and a private one, and has brought a new one."""
    await robert.does("character set", field="portrait", value="https://example.org/r.png")
    await club.gm.does("character set", character="Sir R", field="Title", value="Baronet")
    said = await club.gm(
        "character set", character="Sir R", field="Mistress", value="Kitty", private=True
    )
    assert said.private
    question = await club.import_roster("name,TITLE,mistress,Debts\nSir Robert,Earl,Fanny,Tailor")
    with_column = await question.tap("Keep 1 column")
    await with_column.confirm()


async def test_fields_travel_with_the_roster(club, robert, imported_fields):
    sheet = await robert("character sheet")
    assert "Title: Earl" in sheet
    assert sheet.message.embeds[0].thumbnail.url.endswith("r.png")
    export = await club.export("csv")
    assert "already matches" in await club.import_roster(export)


async def test_a_private_field_is_for_gms_until_it_is_made_public(club, robert, imported_fields):
    sheet = await robert("character sheet")
    history = await robert("character history")
    own_data = await download_own_data(robert)
    for secret in ("Kitty", "Fanny", "Tailor"):
        assert secret not in sheet.text + history.text + own_data.decode()
    assert (await club.gm("character sheet", character="Sir R")).last.private
    assert club.posts("Fanny") == []
    await club.gm.does("character set", field="debts", private=False)
    assert "Debts: Tailor" in await robert("character sheet")


async def test_house_rules_can_ration_an_outing(club, robert):
    await club.house_rules("[abilities.hunting]\nouting_price = 15\noutings_per_month = 1")
    assert "cost 15 Crowns" in await robert("hunt")
    assert (await robert("hunt")).is_refusal("1 Hunting outing a month")
    await club.gazette()
    await robert.does("hunt")


async def test_house_rules_can_keep_an_outing_for_the_gms_call(club, robert):
    await club.house_rules("abilities.equestrian.outings_per_month = 0")
    assert (await robert("ride")).is_refusal("only when a GM calls")
    call = await club.gm("gm call", ability="riding")
    assert "rides out" in await robert.press(call, "Roll")


async def test_house_rules_can_leave_new_characters_to_the_gm(club):
    await club.house_rules("characters.per_player = 0")
    assert (await club.bob("character create", name="B")).is_refusal("a GM creates")


async def test_the_gms_panel_names_a_character_whose_player_is_forgotten(club, robert):
    await robert.does("privacy forget")
    assert "Ownerless: Sir Robert" in await club.gm("play")


async def test_a_surgeon_need_not_ride(club):
    await club.create("Dent", club.ann, dice="2 2 2")
    await club.gm.does(
        "gm commission", character="Dent", branch="cavalry", rank="surgeon", regiment="Blues"
    )
    assert club.sheet("Dent").rank == "surgeon"


async def test_duty_ends_with_the_service(club):
    await club.create("Dent", club.ann, dice="2 2 2")
    await club.gm.does("gm commission", character="Dent", branch="infantry")
    await club.gazette()
    assert "as duty takes 2 weeks of each" in await club.ann("odds", ability="hunting")
    await club.gm.does("gm commission", character="Dent", branch="civilian")
    assert (club.sheet("Dent").weeks, club.sheet("Dent").duty_weeks) == (4, 0)


async def test_a_preset_passes_over_what_a_club_has_removed(club):
    await club.house_rules("ranks.army.major = false\nbattle.deployments.Siege = false")
    adopted = await club.preset("honours")
    assert "captain (lieutenant-colonel)" in adopted
    await club.preset("society")
    _, content = await download_rules(club)
    assert b"honours.Siege" not in content
    other = await club.elsewhere()
    await other.house_rules(content.decode())
    theirs = await other.ann("rules", topic="honours")
    ours = await club.ann("rules", topic="honours")
    assert theirs.text == ours.text


async def test_a_field_that_was_private_comes_back_private(club, robert):
    spy = {"character": "Sir Robert", "field": "Spy"}
    await club.gm.does("character set", **spy, value="French", private=True)
    await club.gm.does("character set", **spy, private=False)
    assert "French" not in await club.gm.does("gm undo")
    await club.gm.does("character set", **spy)
    assert (await club.gm("character set", **spy, value="Spanish")).private
