"""Replies that Discord rejects, threads that shut the bot out, and pings that notify nobody."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.club import text_of

CALLBACK = "/interactions/*/callback"


def reject(club, path, times=1):
    club.expects_rejections = True
    club.env.inject_error("POST", path, status=400, code=50035, times=times)


@pytest.fixture
def shut_thread(club):
    kind = discord.ChannelType.private_thread.value
    thread = club.env.backend.create_thread(club.channel.id, "den", club.ann.id, type=kind)
    # The bot is added too, so that it seems to hold the channel's permissions, as on Discord.
    for member in (club.admin, club.gm, club.env.bot.user):
        club.env.backend.add_thread_member(thread.id, member.id)
    club.env.inject_error("*", f"/channels/{thread.id}*", status=403, code=50001, times=None)
    return ChannelHandle(club.env, club.guild, thread)


@pytest.mark.parametrize(
    ("times", "words", "embeds"),
    [(1, "picture, so it is left out", 1), (2, "Social Points: ", 0), (3, "still counts", 0)],
)
async def test_a_rejected_reply_comes_in_ever_plainer_forms(club, robert, times, words, embeds):
    await robert.does("character set", field="portrait", value="https://example.org/r.png")
    reject(club, CALLBACK, times)
    sheet = await robert("character sheet")
    assert words in sheet
    assert [each.thumbnail.url for each in sheet.message.embeds] == [None] * embeds


async def test_a_rejected_question_stays_private_and_can_be_answered(club, robert):
    reject(club, CALLBACK)
    question = await club.gm("gm advance")
    assert not question.message.embeds
    await question.confirm()
    assert len(club.posts("📰")) == 1


async def test_a_rejected_edit_comes_as_words(club, robert):
    question = await club.gm("gm advance")
    reject(club, CALLBACK)
    await question.tap("Cancel")
    assert "here are its words" in question.now


async def test_a_rejected_follow_up_comes_as_words(club, robert):
    question = await club.gm("gm advance")
    reject(club, "/webhooks/*")
    said = await question.confirm()
    assert "here are its words" in said
    assert "Weeks are restored" in said


async def test_a_rejected_form_is_owned_up_to(club):
    panel = await club.ann("play")
    reject(club, CALLBACK)
    assert (await panel.tap(panel.labels[0])).is_refusal("would not open that form")


async def test_a_card_in_a_shut_thread_changes_when_tapped(club, robert, shut_thread):
    await robert.does("stable buy", name="Bess", quality="normal")
    card = await club.gm.at(shut_thread).does("race open", name="Derby", rivals=1)
    await robert.at(shut_thread).press(card, card.labels[0])
    assert "Bess" in text_of(card.message)


@pytest.mark.parametrize("command", ["campaign setup", "campaign schedule", "campaign show"])
async def test_a_shut_thread_is_warned_of(club, shut_thread, command):
    assert "not in this private thread" in await club.admin.at(shut_thread)(command)


async def test_a_gazette_bound_for_a_shut_thread_is_warned_of_elsewhere(club, shut_thread):
    await club.gm.at(shut_thread).does("campaign schedule", every_days=7)
    assert "Mention the bot" in await club.gm("campaign show")


@pytest.mark.parametrize(
    ("review", "mentionable", "is_warned"),
    [(True, False, True), (True, True, False), (False, False, False)],
)
async def test_a_role_that_a_review_cannot_ping_is_warned_of(club, review, mentionable, is_warned):
    denied = {club.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    news = club.guild.create_text_channel("news", overwrites=denied)
    role = club.guild.create_role("Umpire", mentionable=mentionable)
    await club.admin.does("campaign setup", gm_role=role, gazette=news)
    await club.admin.does("campaign schedule", every_days=7, review=review)
    assert ("cannot be pinged" in await club.admin("campaign show")) == is_warned
