import json

import discord

from tests.club import DAY, Club
from tests.helpers import copy_to_another_server


async def test_a_new_server_needs_no_set_up(club):
    fresh = Club(club.env, club.game, "Fresh")
    await fresh.ann.does("character create", name="Anne")
    assert "Month 2 begins" in await fresh.admin.does("gm advance")


async def test_a_command_finds_its_campaign_from_the_nearest_place(club):
    category = club.guild.create_category("games")
    plain = club.guild.create_text_channel("a", category=category)
    own = club.guild.create_text_channel("b", category=category)
    await club.admin.does("campaign create", name="Wide", place=category)
    await club.admin.does("campaign create", name="Narrow", place=own)
    for place, name in [
        (club.channel, "The Club"),
        (plain, "Wide"),
        (club.thread_in(plain), "Wide"),
        (own, "Narrow"),
        (club.thread_in(own), "Narrow"),
    ]:
        assert (await club.ann.at(place)("campaign show")).text.startswith(name)
    assert "Narrow" in await club.ann("campaign show")


async def test_two_campaigns_share_neither_a_place_nor_a_name(club):
    own = club.guild.create_text_channel("own")
    plain = club.guild.create_text_channel("plain")
    await club.admin.does("campaign create", name="Wide", place=own)
    assert (await club.admin("campaign create", name="Again", place=own)).is_refusal("already")
    assert (await club.admin("campaign create", name="wide", place=plain)).is_refusal("already")


async def test_campaigns_on_one_server_are_independent(club, robert):
    side = club.guild.create_text_channel("side")
    await club.admin.does("campaign create", name="Side", place=side)
    assert (await club.gm.at(side)("gm advance")).is_refusal("Only a GM")
    await robert.at(side).does("character create", name="Sir Robert")
    await club.admin.at(side).does("gm advance")
    assert "Month 2" in await robert.at(side)("hunt")
    assert "Month 1" in await robert("hunt")


async def test_a_campaign_whose_channel_was_deleted_can_be_rehoused(club):
    old = club.guild.create_text_channel("old")
    new = club.guild.create_text_channel("new")
    await club.admin.does("campaign create", name="Side", place=old)
    await club.ann.at(old).does("character create", name="Anne")
    club.env.backend.delete_channel(old.id)
    assert "channel was deleted" in await club.admin("campaign show")
    await club.admin.does("campaign create", name="side", place=new)
    assert "Anne goes hunting" in await club.ann.at(new)("hunt")


async def test_show_names_a_missing_permission(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("plain", overwrites=denied)
    assert "lacks Attach Files" in await club.ann.at(channel)("campaign show")
    assert "lacks" not in await club.ann("campaign show")


async def test_delete_hands_over_an_export_that_restores_it(club, robert):
    await robert.does("hunt")
    before = club.everything()
    stale = await club.admin("campaign delete")
    await robert.does("roll", dice="d6")
    assert (await stale.confirm()).is_refusal("nothing was deleted")
    card = await club.gm("gm call", ability="hunting")
    question = await club.admin("campaign delete")
    await question.confirm()
    for table in ("campaign", "character", "action", "change", "call", "card", "question"):
        assert club.sql(f"SELECT * FROM {table}") == []
    assert (await robert.press(card, "Roll")).is_refusal("has been deleted")
    backup = await question.file()
    await club.admin.does("campaign import", file=backup)
    assert club.states("character") == before[0]


async def test_a_server_that_removed_the_bot_is_purged_after_thirty_days(club, robert):
    other = await club.elsewhere()
    await other.create("Gone")
    club.env.backend.remove_guild(other.guild.id)
    await club.env.advance_time(29 * DAY)
    await club.restart()
    assert len(other.states("character")) == 1
    await club.env.advance_time(1.1 * DAY)
    assert other.states("character") == []
    assert len(club.states("character")) == 1


async def test_an_outage_purges_nothing(club, robert):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.advance_time(31 * DAY)
    assert club.sql("SELECT discard_at FROM campaign") == [(None,)]


async def test_a_removal_or_return_while_the_bot_was_off_is_noticed(club, robert):
    club.sql("INSERT INTO campaign (guild_id, place_id, name) VALUES (42, 0, 'Lost')")
    club.sql("UPDATE campaign SET discard_at = 1 WHERE guild_id != 42")
    await club.restart()
    assert club.sql("SELECT name FROM campaign WHERE discard_at") == [("Lost",)]
    assert len(club.states("character")) == 1


async def test_a_member_gets_their_own_data_only(club, robert):
    await club.create("Bertie", club.bob)
    await robert.does("hunt", quarry="fox")
    await club.bob.does("hunt", quarry="unicorn", secret=True)
    said = await robert("privacy export")
    content = (await said.file())[1]
    (campaign,) = json.loads(content)["campaigns"]
    assert said.private
    assert campaign["characters"][0]["sheet"]["name"] == "Sir Robert"
    summaries = [each["summary"] for each in campaign["actions"]]
    assert summaries == ["Sir Robert enters Society", "Sir Robert hunts fox"]
    assert str(club.bob.id).encode() not in content


async def test_a_forgotten_members_id_leaves_every_table(club, robert):
    await club.create("Bertie", club.bob)
    for member in (robert, club.bob):
        await member.does("stable buy", name=f"Nag {robert.id}", quality="normal")
    await club.gm.does("race open", name="Derby")
    await robert.does("race enter")
    await club.bob.does("race enter")
    await club.gm.does("race run")
    await club.bob.does("hunt", quarry=f"<@{robert.id}>")
    await club.gm.does("gm transfer", character="Bertie", player=robert)
    await club.gm.does("gm transfer", character="Bertie", player=club.bob)
    await club.pace("orders")
    await robert.does("hunt", secret=True)
    await club.gm.does("gm advance")
    await robert.does("hunt")
    await robert("character retire")

    assert "You are forgotten" in await robert.does("privacy forget")
    for (table,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert str(robert.id) not in str(club.sql(f"SELECT * FROM {table}")), table
    assert club.sheet("Sir Robert").player is None
    assert "of 2 in Derby" in await club.bob("character history")
    for _ in range(5):
        await club.gm.does("gm undo")
    other = await copy_to_another_server(club)
    assert other.everything() == club.everything()
