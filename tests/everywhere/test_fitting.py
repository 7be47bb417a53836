"""Messages too large for Discord, and results that must arrive whatever else is refused."""

from types import SimpleNamespace

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.delivery.messages import to_send
from cogs.kit.reply import Button, Option, Reply
from cogs.kit.text import Field, embed
from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.limits import fault_in

LETTERS = st.sampled_from(["a", "語", "🐎", '"'])


@settings(max_examples=25)
@given(LETTERS, st.integers(0, 2000), st.integers(0, 25), st.integers(0, 5), st.integers(1, 97))
def test_whatever_is_within_the_stated_limits_fits(letter, length, fields, menus, value):
    words = letter * length
    made = embed(words, description=words * 2, fields=[Field(words[:99], words)] * fields)
    options = [Option(letter * 100, f"{n}{'v' * value}", letter * 100) for n in range(25)]
    buttons = [Button(letter * 100, Verb.GO, n, (), options=options) for n in range(menus)]
    message = to_send(Reply([made], text=words, buttons=buttons, pings=["1", "1"]))
    body = {
        "content": message["content"],
        "embeds": [each.to_dict() for each in message["embeds"]],
        "components": message["view"].to_components() if menus else [],
        "allowed_mentions": message["allowed_mentions"].to_dict(),
    }
    assert fault_in(body) is None
    assert len(message["content"] or "") <= 2000
    if (message["content"] or "") != words:
        whole = message["files"][0].fp.read().decode()
        assert made.description is None or made.description in whole
        assert whole.count(f"- {letter * 100}: {letter * 100}") == 25 * menus


@pytest.mark.parametrize(
    "message",
    [
        {"embed": discord.Embed(description="語" * 3100)},
        {
            "content": "Hark",
            "allowed_mentions": discord.AllowedMentions(users=[discord.Object(1)] * 2),
        },
    ],
)
async def test_the_stand_in_refuses_what_discord_would(club, message):
    with pytest.raises(discord.HTTPException):
        await club.env.bot.get_partial_messageable(club.channel.id).send(**message)
    club.env.backend.refused.clear()


@pytest.mark.parametrize("letter", ["w", "語"])
async def test_a_hundred_pursuits_with_long_names_can_be_chosen_from(club, robert, letter):
    pursuits = [f'[pursuits.p{n}]\nname = "{n} {letter * 57}"\ncost = 1' for n in range(100)]
    await club.house_rules("\n".join(pursuits))
    await club.pace("orders")
    for command in ("play", "orders show", "rules"):
        said = await robert(command)
        assert said.message.embeds
        assert "left out" not in said
        if "shortened" in said:
            _, whole = await said.file()
            assert letter * 57 in whole.decode()


async def test_press_in_japanese_is_printed_whole(club):
    question = await club.gm("gm advance")
    proof = await (await question.tap("Write a leading article")).submit(text="論" * 4000)
    assert "論" * 4000 in (await proof.file())[1].decode()
    for letter in "春夏秋":
        await club.gm.does("press", text=letter * 1000)
    await club.gazette()
    assert text_of(*club.posts("論")).count("論") == 4000
    assert [len(club.posts(letter * 1000)) for letter in "春夏秋"] == [1, 1, 1]


@pytest.mark.parametrize("status", [400, 413, 500])
async def test_a_gazette_that_discord_never_takes_holds_up_no_other(club, monkeypatch, status):
    send = discord.PartialMessageable.send

    async def refuse(channel, **message):
        if "Unprintable" in str(message["embeds"][0].to_dict()):
            raise discord.HTTPException(SimpleNamespace(status=status, reason=""), "No")
        return await send(channel, **message)

    monkeypatch.setattr(discord.PartialMessageable, "send", refuse)
    await club.gm.does("press", text="Unprintable")
    await club.env.bot.clock.stop()
    await club.gm.does("gm advance")
    await club.gm.does("gm advance")
    await club.restart()
    assert len(club.posts("📰")) == 1


async def test_a_file_that_is_too_large_is_owned_up_to(club, robert):
    club.expects_rejections = True
    club.env.inject_error("POST", "/interactions/*/callback", status=413, times=2)
    assert "would not take the file" in await club.gm("campaign export", format="json")


@pytest.mark.parametrize("command", ["play", "gm advance"])
async def test_a_public_result_outlives_a_screen_that_cannot_be_redrawn(club, robert, command):
    member, label = (robert, "Hunt") if command == "play" else (club.gm, "End")
    screen = await member(command)
    label = next(each for each in screen.labels if each and label in each)
    club.env.inject_error("POST", "/interactions/*/callback", status=500)
    result = await member.actor.click(screen.message, label=label)
    (told,) = result.followups
    assert told.embeds
    assert not told.ephemeral
