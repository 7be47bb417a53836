"""The command tree against Discord's limits, and users' text in every place that shows it."""

import re

import pytest
from discord import AppCommandType

from cogs.guide import guide
from cogs.kit.reply import require_presenters
from tests import reference
from tests.club import Said, markdown_of
from tests.helpers import open_rulings

NASTY = "@everyone <@&12> **b** [a](https://x.co) `c` ||s|| __u__"


def size(node):
    choices = sum(len(each["name"]) + len(str(each["value"])) for each in node.get("choices", []))
    return (
        len(node["name"])
        + len(node["description"])
        + choices
        + sum(map(size, node.get("options", [])))
    )


def walk(node):
    yield node
    for each in node.get("options", []):
        yield from walk(each)


async def test_every_command_fits_discords_limits(club):
    tree = club.env.bot.tree
    commands = [each.to_dict(tree) for each in tree.get_commands(type=AppCommandType.chat_input)]
    assert 10 < len(commands) <= 100
    for command in commands:
        assert size(command) <= 8000
        for node in walk(command):
            assert re.fullmatch(r"[a-z_]{1,32}", node["name"])
            assert 2 <= len(node["description"]) <= 100, node
            assert not node["description"].endswith("…") or node["name"] in (
                "quarry",
                "species",
                "topic",
            ), "discord.py ends a description with … when it has cut it short"
            assert len(node.get("options", [])) <= 25
            assert len(node.get("choices", [])) <= 25
            required = [bool(each.get("required")) for each in node.get("options", [])]
            assert required == sorted(required, reverse=True)
            if (
                node["name"] in ("character", "mount", "ability", "race", "rank")
                and node["type"] == 3
            ):
                assert node["autocomplete"]


async def test_no_privileged_intent(club):
    assert [name for name, is_on in club.env.bot.intents if is_on] == ["guilds"]


async def test_the_command_reference_is_true():
    assert reference.PAGE.read_text(encoding="utf-8") == await reference.write(), "run make docs"


async def guide_pages(club):
    """Return every page of /help and of /rules."""
    pages = [await club.ann("help", topic=topic) for topic in guide.TOPICS]
    pages += [
        await club.ann("rules", topic=topic)
        for topic in await club.ann.suggestions("rules", "topic")
    ]
    return pages


async def test_the_guides_name_only_real_commands(club):
    real = {each.qualified_name for each in club.env.bot.tree.walk_commands()}
    for page in await guide_pages(club):
        assert set(re.findall(r"`/([a-z ]+)`", page.markdown)) <= real


async def test_the_guides_tables_fit_a_phone(club):
    for page in await guide_pages(club):
        for block in re.findall(r"```(.*?)```", page.markdown, re.DOTALL):
            assert max(map(len, block.splitlines())) <= 30


async def test_users_text_stays_text(club):
    await club.pace("free")
    await club.admin.does("campaign setup", name=NASTY)
    await club.ann.does("character create", name=NASTY)
    await club.ann.does("hunt", quarry=NASTY)
    await club.ann.does("stable buy", name=NASTY, quality="normal", species="*camel*")
    await club.ann.does("ride", feat=NASTY)
    await club.gm.does("gm commission", character=NASTY, branch="navy", regiment=NASTY)
    await club.gm.does("race open", name=NASTY, rivals=1)
    await club.ann.does("race enter")
    await club.ann.does("race bet", runner=NASTY, crowns=1)
    await club.gm.does("race run")
    await club.gm.does("press", text=f"{NASTY}\n{NASTY}", character=NASTY)
    await club.gm.does("gm recurring", character=NASTY, label=NASTY, crowns=1)
    await club.gm.does("character set", character=NASTY, field=NASTY[:30], value=NASTY)
    await club.gm.does(
        "gm adjust", character=NASTY, field="social_points", change="+1", reason=NASTY
    )
    await club.create("Doomed")
    await club.ann.does("pay", to="Doomed", crowns=1, reason=NASTY)
    await club.gm.does("gm kill", character="Doomed", cause=NASTY)
    call = await club.gm("gm call", ability="hunting", reason=NASTY)
    await club.ann.press(call, "Roll")
    await club.gm.does("gm advance")
    for label in ("My month", "All rolls"):
        paper = await club.ann("gazette")
        await paper.tap(label)
    await club.gm.does("gm undo")
    await club.pace("orders")
    await club.ann.does("ride", feat=NASTY, mount=NASTY)
    await club.ann.does("orders add", text=NASTY)
    await club.gm.does("gm ruling", character=NASTY, text=NASTY)
    await open_rulings(club)
    for command in (
        "play",
        "character sheet",
        "character list",
        "character history",
        "stable list",
        "standings",
        "fairness",
        "campaign show",
    ):
        await club.ann.does(command)
    for command in ("gm log", "gm orders", "gm advance"):
        await club.gm(command)
    await club.bob("character sheet", character=NASTY + "?!x")

    messages = club.channel.history()
    shown = markdown_of(messages)
    for live in (
        "@everyone",
        "<@&12>",
        "**b**",
        "[a](",
        "https://",
        "`c`",
        "||s",
        "__u",
        " *camel",
    ):
        assert live not in shown
    assert not any(each.mention_everyone or each.role_mentions for each in messages)


@pytest.mark.parametrize("start", ["# Big", "> quote", "- item", "-# small", "1. one"])
async def test_text_at_a_lines_start_is_no_block(club, start):
    said = await club.ann("roll", dice="d6", reason="a\nb")
    assert "a b" in said
    await club.create(start, club.bob)
    await club.pace("orders")
    assert f"\n{start}" not in (await club.gm("gm orders")).markdown.replace(": ", "\n")


async def test_commands_work_in_a_thread_of_any_kind(club, robert):
    forum = club.guild.create_forum_channel("forum")
    for parent in (club.channel, forum):
        assert "Sir Robert goes hunting" in await robert.at(club.thread_in(parent))("hunt")


async def test_a_direct_message_offers_only_what_needs_no_campaign(club):
    user = club.env.create_user("visitor")
    assert set(user.available_commands()) == {
        "roll",
        "rules",
        "help",
        "privacy export",
        "privacy forget",
    }
    assert "=" in Said(None, await user.slash("roll", dice="2d6"))
    assert "1 is best" in Said(None, await user.slash("rules"))
    assert "/character create" in Said(None, await user.slash("help"))


async def test_a_bug_gets_an_apology_whose_reference_is_logged(club, robert, caplog):
    club.game.source = None
    said = await robert("hunt")
    assert said.is_refusal("I beg your pardon")
    assert said.text.split()[-1] in caplog.text
    assert club.sheet("Sir Robert").weeks == 4
    caplog.clear()


async def test_a_lost_reply_leaves_the_roll_recorded_once(club, robert):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await robert.actor.slash(club.channel, "hunt", quarry="fox")
    assert (await robert("character history")).text.count("hunts fox") == 1
    assert club.sheet("Sir Robert").weeks == 3


def test_a_missing_presenter_stops_the_start():
    class Family:
        pass

    class Unshown(Family):
        pass

    with pytest.raises(TypeError, match=f"{Unshown.__name__} has no presenter"):
        require_presenters(Family)


def test_cogs_leave_the_database_to_game():
    for module in (reference.PAGE.parents[1] / "cogs").rglob("*.py"):
        assert ".database" not in module.read_text(encoding="utf-8"), module
