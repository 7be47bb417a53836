import discord

CHAPTER = "[pursuits.faro]\nroll = '1d6'\noutcomes = [{}]\n[positions.whites]\nopen = true"
FILE = ("file.csv", b"name\nX")
WHO = {"character": "Sir Robert"}
FOR_GMS = {
    "gm commission": WHO | {"branch": "navy"},
    "gm adjust": WHO | {"field": "crowns", "change": "+1"},
    "gm call": {"ability": "hunting"},
    "gm battle": WHO | {"deployment": "siege"},
    "gm ruling": WHO,
    "gm recurring": WHO | {"label": "Estate", "crowns": 9},
    "gm kill": WHO,
    "campaign setup": {"pace": "free"},
    "gm undo": {},
    "gm log": {},
    "gm advance": {},
    "gm orders": {},
    "race open": {"name": "Derby"},
    "race run": {},
    "race cancel": {},
    "campaign rules": {},
    "campaign export": {"format": "csv"},
    "campaign import": {"file": FILE},
    "campaign schedule": {"every_days": 7},
    "character set": {"field": "Title", "value": "Duke"},
    "hunt": {"dice": "6"},
    "ride": {"book": True},
    "do": {"pursuit": "faro", "dice": "6"},
    "character create": {"name": "Puppet", "npc": True},
}


async def test_players_are_refused_whatever_is_for_gms(club, robert):
    await club.house_rules(CHAPTER)
    before = club.everything()
    extra = [("gm transfer", WHO | {"player": club.bob}), ("campaign export", {"format": "json"})]
    for command, options in [*FOR_GMS.items(), *extra]:
        assert (await robert(command, **options)).is_refusal("Only a GM"), command
    assert club.everything() == before


async def test_gms_are_refused_whatever_is_for_admins(club):
    for command, options in [
        ("campaign setup", {"name": "Mine"}),
        ("campaign create", {"name": "Mine", "place": club.channel}),
        ("campaign delete", {}),
    ]:
        assert (await club.gm(command, **options)).is_refusal("Only an admin")


async def test_nobody_acts_for_anothers_character(club, robert):
    await club.create("Bertie", club.bob)
    await club.gm.does("race open", name="Derby")
    await club.pace("orders")
    await club.house_rules(CHAPTER)
    for command, options in [
        ("hunt", {}),
        ("do", {"pursuit": "faro"}),
        ("position", {"position": "whites"}),
        ("position", {"position": "whites", "leave": True}),
        ("train", {"ability": "hunting", "weeks": 1}),
        ("stable buy", {"name": "Bess", "quality": "normal"}),
        ("character rename", {"name": "Fool"}),
        ("character retire", {}),
        ("character set", {"field": "about", "value": "A fool"}),
        ("orders show", {}),
        ("orders add", {"text": "Flee"}),
        ("race enter", {}),
        ("race withdraw", {}),
        ("pay", {"to": "Bertie", "crowns": 5}),
    ]:
        assert (await club.bob(command, **WHO, **options)).is_refusal("not your character")


async def test_autocomplete_checks_rights_too(club, robert):
    await club.gm.does("gm recurring", **FOR_GMS["gm recurring"])
    for command, option, filled in [
        ("hunt", "character", {}),
        ("gm adjust", "character", {}),
        ("gm adjust", "field", {}),
        ("gm battle", "deployment", {}),
        ("gm kill", "character", {}),
        ("gm ruling", "character", {}),
        ("do", "character", {}),
        ("position", "character", {}),
        ("gm recurring", "label", WHO),
        ("gm commission", "rank", {}),
        ("gm commission", "regiment", {}),
        ("campaign schedule", "timezone", {}),
        ("campaign schedule", "first", {}),
    ]:
        assert await club.bob.suggestions(command, option, **filled) == [], option
        assert await club.gm.suggestions(command, option, **filled) != [], option


async def test_one_who_is_no_longer_a_gm_confirms_no_import_and_no_rules(club):
    other = await club.elsewhere()
    await other.create("Stranger")
    questions = [
        await club.import_roster(await other.export("json"), "campaign.json"),
        await club.import_roster("name\nCecil"),
        await club.gm("campaign rules", preset="society"),
    ]
    club.env.backend.remove_member_role(club.guild.id, club.gm.id, club.gm_role.id)
    for question in questions:
        assert (await question.confirm()).is_refusal("Only a GM")


async def test_one_who_is_no_longer_an_admin_deletes_no_campaign(club):
    role = club.guild.create_role("Stewards", permissions=discord.Permissions(manage_guild=True))
    steward = club.join("steward", role, club.gm_role)
    question = await steward("campaign delete")
    club.env.backend.remove_member_role(club.guild.id, steward.id, role.id)
    assert (await question.confirm()).is_refusal("Only an admin")


async def test_a_players_file_is_refused_before_it_is_read(club):
    said = await club.bob("campaign import", file=("roster.xlsx", b"not a workbook"))
    assert said.is_refusal("Only a GM")


async def test_an_admin_can_replace_a_deleted_gm_role(club):
    question = await club.gm("gm advance")
    club.env.backend.delete_role(club.guild.id, club.gm_role.id)
    assert (await question.confirm()).is_refusal("Only a GM")
    assert "The GM role was deleted" in await club.admin("campaign show")
    role = club.guild.create_role("Masters")
    await club.admin.does("campaign setup", gm_role=role)
    assert "The log" in await club.join("master", role)("gm log")


async def test_no_server_sees_anothers_data(club, robert):
    other = await club.elsewhere()
    assert (await other.gm("character sheet", **WHO)).is_refusal("no character called")
    assert await other.gm.suggestions("hunt", "character") == []
    assert (await other.gm("gm undo")).is_refusal("nothing to undo")


async def test_one_members_flood_is_slowed_and_no_other_is(club, robert):
    await club.restart(rate_limit=10)
    answers = [await robert("character sheet") for _ in range(12)]
    assert [each.is_refusal("Gently") for each in answers] == [False] * 10 + [True] * 2
    charts = [await club.bob("odds", ability="hunting", score=5.0, outings=1) for _ in range(3)]
    assert [each.is_refusal("Gently") for each in charts] == [False, False, True]
    await club.env.advance_time(6)
    assert not (await robert("character sheet")).private
