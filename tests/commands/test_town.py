"""The preset town, played through real commands."""

from rules.book import house_rules


async def test_the_preset_includes_society_and_honours(club):
    await club.preset("town")
    for included in ("society", "honours"):
        assert "nothing changes" in await club.gm("campaign rules", preset=included)


async def test_the_presets_file_can_be_uploaded_as_house_rules(club):
    await club.house_rules(house_rules.preset_text("town"))
    assert "nothing changes" in await club.gm("campaign rules", preset="town")


async def test_the_overview_says_what_the_rules_add(club):
    await club.preset("town")
    assert "House rules, with Social Levels, " in await club.gm("campaign show")


async def test_a_newcomer_learns_what_wins_and_has_one_menu_of_what_can_be_done(club):
    await club.preset("town")
    assert "wins the year" in await club.ann("character create", name="Sir Robert")
    listed = await (await club.ann("play")).tap("Pursuits")
    possible, barred = [each["options"] for each in listed.controls if "options" in each]
    assert not any("🚫" in each["label"] for each in possible)
    assert all("🚫" in each["label"] for each in barred)
