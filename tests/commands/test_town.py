"""The preset town, played through real commands."""

from rules.book import house_rules


async def test_the_preset_includes_society_and_honours(club):
    await club.preset("town")
    for included in ("society", "honours"):
        assert "nothing changes" in await club.gm("campaign rules", preset=included)


async def test_the_presets_file_can_be_uploaded_as_house_rules(club):
    await club.house_rules(house_rules.preset_text("town"))
    assert "nothing changes" in await club.gm("campaign rules", preset="town")
