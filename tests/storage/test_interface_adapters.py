"""Calls that were written for the first release still do what they did."""

from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from cogs.cards import Cards
from cogs.embeds.gazette_columns import diaries
from cogs.press import Press
from game.history import Milestone
from game.outcomes import Question
from game.request import Request
from rules.character import Order
from rules.rulebook import rulebook_with

from cogs import inspection
from db import connection, ledger
from db.openings import Caller
from game import archive_format, character, dates, gazette, orders, roster, spreadsheet, undo
from rules.errors import BadFile, Refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
NOW = datetime(2030, 1, 1, tzinfo=UTC)
RULEBOOK = rulebook_with("{}")
ROSTER = b"Name;Hunting\nLady Anne;7\n"


@pytest.fixture
async def gm(club):
    """A GM's request, in a campaign that has one character."""
    await club.create("Sir John", player=club.ann)
    return Request(str(club.gm.id), NOW, club.guild.id, campaign=1, is_admin=True, interaction=1)


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_an_export_is_read_whole_and_written_back(release):
    archive = archive_format.read((FIXTURES / release / "campaign.json").read_bytes())
    lines = [archive_format.action_line(action) for action in archive.actions()]
    again = archive_format.read(archive_format.write(archive.front, lines))
    assert again.front.characters == archive.front.characters != []
    assert list(again.actions()) == list(archive.actions())


def test_a_front_is_built_from_its_old_fields():
    archive = archive_format.read((FIXTURES / "release-1/campaign.json").read_bytes())
    names = "format version name pace schedule month house_rules characters mounts races calls"
    front = archive_format.Front(*[getattr(archive.front, name) for name in names.split()])
    content = archive_format.write(front, [line.encode() for line in archive.ledger])
    contents = next(archive_format.read(content, max_unpacked=len(content)))
    assert contents.characters == len(front.characters)


def test_a_damaged_export_is_refused_at_once():
    with pytest.raises(BadFile):
        archive_format.read(b"{")


def test_a_call_that_fits_neither_form_is_told_of_todays():
    with pytest.raises(TypeError, match="max_unpacked"):
        archive_format.read()


def test_a_record_is_built_without_its_newer_fields():
    assert Milestone(1, {}, 5) == Milestone(1, {}, 5, level=None)


def test_a_roster_is_read_as_a_grid():
    assert spreadsheet.to_grid(RULEBOOK, ROSTER) == [["Name", "Hunting"], ["Lady Anne", "7"]]


def test_a_moment_is_read_on_the_wall_clock():
    assert dates.read_moment("5 March 20:00", NOW).isoformat() == "2030-03-05T20:00:00"


async def test_rows_are_taken_in_without_a_question(club, gm):
    await club.game.play(gm, roster.take_in, roster.parse(RULEBOOK, ROSTER).rows)
    assert club.sheet("Lady Anne").scores["hunting"] == 700


async def test_an_order_is_judged_by_a_rulebook_or_by_a_scene(club, gm):
    sheet = club.sheet("Sir John")
    hunt = Order("hunting")
    by_scene = await club.game.look(gm, orders.require_bookable, sheet, hunt)
    assert orders.require_bookable(RULEBOOK, sheet, hunt) == by_scene
    with pytest.raises(Refusal):
        orders.require_bookable(rulebook=RULEBOOK, character=sheet, order=Order("juggling"))


async def test_booked_orders_are_resolved(club, gm):
    await club.pace("orders")
    await club.ann.does("hunt")

    async def work(turn):
        sheet = club.sheet("Sir John")
        await orders.resolve(turn, [sheet])
        return len(sheet.orders), len(turn.draft.latest(sheet).orders)

    assert await club.game.play(gm, work) == (1, 0)


async def test_asking_to_undo_only_asks(club, gm):
    assert isinstance(await club.game.play(gm, undo.ask_to_undo, None), Question)
    assert club.sheet("Sir John").is_alive


async def test_a_campaign_is_inspected_from_a_scene_or_from_the_game(club, gm):
    interaction = SimpleNamespace(
        client=club.env.bot,
        guild=club.env.bot.get_guild(club.guild.id),
        guild_id=club.guild.id,
        channel=None,
        channel_id=club.channel.id,
        app_permissions=discord.Permissions.none(),
        is_guild_integration=lambda: True,
    )
    from_scene = await club.game.look(gm, inspection.show, interaction)
    assert from_scene == await inspection.show(club.game, gm, interaction)
    assert "the bot lacks" in from_scene.problems[0]


async def test_the_ledger_is_queried_through_a_snapshot(club, gm):
    await club.ann.does("hunt")
    subjects = [("character", club.sheet("Sir John").id)]
    async with connection.snapshot(club.game.database.path) as reader:
        latest = (await ledger.latest_touching(reader, 1, 0, subjects)).action
        assert [each async for each in ledger.taken_by(reader, 1, str(club.ann.id))] == [latest]
        assert [each async for each in ledger.public_in_month(reader, 1, 1)][-1] == latest


async def test_work_is_served_with_its_opening(club, gm):
    async def work(transaction, opening):
        return opening.active.name

    caller = Caller(str(club.ann.id), None, club.guild.id, campaign=1, channel=0, category=0)
    assert await club.game.database.serve(caller, work) == "Sir John"


async def test_a_sheet_and_a_gazette_have_their_old_fields(club, gm):
    await club.ann.does("hunt")
    await club.gm.does("gm advance")
    assert (await club.game.look(gm, character.sheet, "Sir John")).month == 2
    issue = await club.game.look(gm, gazette.gather, 1)
    (diary,) = issue.diaries.values()
    assert (issue.title, len(issue.checks())) == ("The Club", 1)
    assert issue.standings[0].gain == diary.end.month_points
    assert [title for title, _ in diaries(issue)] == ["📖 Sir John"]


async def test_a_schedule_is_set_from_text(club, gm):
    await dates.set_schedule(club.game, gm, 7, "5 January 20:00", "UTC", off=False)
    assert club.sql("SELECT due_at FROM campaign") == [(NOW.replace(day=5, hour=20).timestamp(),)]


async def test_background_workers_are_built_from_a_host(club, gm):
    reply = await Cards(club.env.bot).drawn(lambda scene: character.sheet(scene, "Sir John"), gm)
    assert "Sir John" in reply.embeds[0].title
    assert await Press(club.env.bot).post_all(NOW) is False
