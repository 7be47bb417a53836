from types import SimpleNamespace

import discord
import pytest

from tests.club import text_of
from tests.helpers import import_and_confirm


async def test_the_gazette_tells_the_month(club, robert):
    await club.create("Bertie", club.bob, social_points=5)
    await club.create("Doomed")
    await club.gm.does("gm advance")
    await club.gm.does("hunt", character="Sir Robert", quarry="stag", dice="6 6 6")
    await club.gm.does("hunt", character="Bertie", quarry="hare", dice="1 2 2")
    await club.gm.does("gm commission", character="Doomed", branch="navy")
    await club.gm.does("gm battle", character="Doomed", deployment="assault", dice="1 6 6")
    await robert.does("hunt", quarry="mistake")
    await club.gm.does("gm undo")
    await club.gm.does("gm advance")
    paper = text_of(club.posts("📰")[-1])
    for words in [
        "Doomed is dead, in the service of the Crown: Assault.",
        "Triumphs: Sir Robert (stag, +12)",
        "Disgraces: Bertie (hare, −4)",
        "Doomed is commissioned: midshipman",
        "1 Sir Robert · 12 (+12) · ▲1",
        "2 Bertie · 1 (−4) · ▼1",
    ]:
        assert words in paper
    rolls = await robert.press_under(club.posts("📰")[-1], "All rolls")
    assert "Hunting (stag): Excellent sport. A die of ✍️ 6 gave Result 2" in rolls
    assert "mistake" not in paper + rolls.text
    await robert.does("hunt")
    assert (await robert("gazette", month=2)).text == paper
    assert (await robert("gazette", month=3)).is_refusal("from 1 to 2")


async def test_two_hundred_characters_fit_with_the_full_report_attached(club):
    names = [f"{number:03}" + "*" * 61 for number in range(200)]
    await import_and_confirm(club, "name\n" + "\n".join(names))
    await club.pace("orders")
    for name in names:
        await club.gm.does("hunt", character=name, quarry="_" * 200, book=True)
    assert "Next" in (await club.gm("gm orders")).labels
    await club.gm.does("gm advance")
    (paper,) = club.posts("📰")
    report = (await paper.attachments[0].read()).decode()
    assert all(f"{name} · " in report for name in names)
    assert "Next" in (await club.ann.press_under(paper, "All rolls")).labels
    assert "Month 1 ends" in await club.gm("gm log")
    assert "Month 1 ends" in await club.gm.does("gm undo")


async def test_a_deleted_or_forbidden_channel_loses_nothing(club, robert):
    doomed = club.guild.create_text_channel("doomed")
    await club.admin.does("campaign setup", gazette=doomed)
    club.env.backend.delete_channel(doomed.id)
    await club.gm.does("gm advance")
    assert "Gazette of month 1 is not posted" in await robert("campaign show")

    denied = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    await club.admin.does(
        "campaign setup", gazette=club.guild.create_text_channel("shut", overwrites=denied)
    )
    await club.gm.does("gm advance")
    assert "does not let the bot post" in await robert("campaign show")

    news = club.guild.create_text_channel("news")
    await club.admin.does("campaign setup", gazette=news)
    assert [each.embeds[0].title[-1] for each in club.posts("📰", news)] == ["1", "2"]
    assert "Needs attention" not in await robert("campaign show")


async def test_a_gazette_left_unposted_by_a_stop_is_posted_once_after_the_restart(club, robert):
    await club.env.bot.clock.stop()
    await club.gm.does("gm advance")
    assert club.posts("📰") == []
    await club.restart()
    await club.restart()
    assert len(club.posts("📰")) == 1


async def test_an_outage_is_tried_again_soon(club, robert):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.gm.does("gm advance")
    assert club.posts("📰") == []
    await club.env.advance_time(61)
    assert len(club.posts("📰")) == 1


async def test_a_ruling_with_no_line_is_in_my_month_and_not_in_the_news(club, robert):
    await club.pace("orders")
    await robert.does("orders add", text="Blackmail")
    await club.gm.does("gm ruling", character="Sir Robert", crowns=300)
    paper = await club.gazette()
    rolls = await club.bob.press_under(paper, "All rolls")
    assert "300" not in text_of(paper) + rolls.text
    assert "Private business (+300 Crowns)" in await robert.press_under(paper, "My month")


@pytest.fixture
async def nonces(club, monkeypatch):
    """Leave a Gazette of three pages waiting after its first, and list the nonce of each try."""
    tried = []
    send = discord.PartialMessageable.send

    async def refuse_the_second(channel, **message):
        tried.append(message["nonce"])
        if len(tried) == 2:
            raise discord.HTTPException(SimpleNamespace(status=400, reason=""), "AutoMod objects")
        return await send(channel, **message)

    monkeypatch.setattr(discord.PartialMessageable, "send", refuse_the_second)
    for letter in "abcdef":
        await club.gm.does("press", text=letter * 1000)
    await club.gazette()
    return tried


async def test_a_retry_after_a_restart_sends_only_the_pages_that_are_missing(club, nonces):
    await club.restart()
    assert nonces.count(nonces[0]) == 1
    assert [len(club.posts(letter * 1000)) for letter in "abcdef"] == [1] * 6
    assert club.sql("SELECT * FROM gazette") == []


async def test_an_undo_withdraws_a_gazette_that_is_partly_posted(club, nonces):
    await club.gm.does("gm undo")
    assert len(club.posts("This Gazette is withdrawn")) == 1
    assert club.posts("The Gazette ·") == []


async def test_an_order_that_waits_for_its_season_is_no_news(club):
    await club.create("Skater", club.cat)
    await club.house_rules('[pursuits.skate]\nneeds = { months = ["January"] }')
    await club.pace("orders")
    await club.cat.does("do", pursuit="skate")
    await club.cat.does("orders repeat", on=True)
    await club.gazette()
    paper = await club.gazette()
    assert "skipped" not in text_of(paper)
    assert "only in January" in await club.cat.press_under(paper, "My month")
