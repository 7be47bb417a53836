"""After a month's end is undone its dice are known, and no player can turn that to account."""

import random

import pytest
import pytest_asyncio

from tests.control_table import Right, every_row, stage_at
from tests.everywhere.test_random_play import commands
from tests.helpers import tap_on_panel

ROWS = every_row()

shared_loop = pytest.mark.asyncio(loop_scope="module")
_NOT_PLAY = ("gm ", "campaign ", "privacy forget")


def results(club):
    """All of Sir Robert and the Derby that a month's end decides."""
    sheet = club.states("character")[0]
    derby = club.states("race")[-1]
    figures = (sheet.scores, sheet.crowns, sheet.social_points, sheet.level)
    return *figures, sheet.status, sheet.positions, derby.winner == derby.rival(1)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def reopened(tmp_path_factory):
    """Sir Robert rode, gamed, was ruled on and raced, and then the month's end was undone."""
    async with stage_at(tmp_path_factory.mktemp("redone") / "equerry.db") as stage:
        club = stage.club
        club.annexe = club.channel
        await club.preset("society")
        await club.ann.does("ride", mount="Dobbin")
        await club.ann.does("do", pursuit="faro")
        ruling = {"crowns": -1650, "social_points": 9, "position": "whites"}
        await club.gm.does("gm ruling", character="Sir Robert", week=1, **ruling)
        await club.gm.does("race open", name="Leger", fee=10, prize=99, rivals=1, at_month_end=True)
        await club.ann.does("race enter", race="Leger")
        await club.gm.does("gm advance")
        stage.first_results = results(club)
        await club.gm.does("gm undo")
        stage.keep()
        yield stage


async def assert_redone_alike(stage, said, rng):
    for _ in range(3):
        said = said and await said.tap_anything(rng)
    if not stage.is_unchanged:
        await stage.club.gm.does("gm advance")
        assert results(stage.club) == stage.first_results
        stage.restore()


@shared_loop
async def test_no_players_control_changes_what_was_seen(reopened):
    rng = random.Random(1)
    for row in ROWS:
        if row.right is not Right.GM:
            for member in (reopened.club.ann, reopened.club.bob):
                await assert_redone_alike(reopened, await reopened.send(member, row), rng)


@shared_loop
async def test_no_players_command_changes_what_was_seen(reopened):
    club = reopened.club
    rng = random.Random(2)
    aimed = {"mount": "Dobbin", "race": "Leger", "runner": "Sir Robert"}
    aimed |= {"pursuit": "faro", "position": "whites"}
    for member, own, other in [
        (club.ann, "Sir Robert", "Bertie"),
        (club.bob, "Bertie", "Sir Robert"),
    ]:
        for command, options in commands(club, rng).items():
            if command.startswith(_NOT_PLAY):
                continue
            named = aimed | {"character": own, "to": other, "book": False, "weeks": 1}
            options = {key: named.get(key, value) for key, value in options.items()}
            if command.startswith("race") and command != "race open":
                options["race"] = "Leger"
            await assert_redone_alike(reopened, await member(command, **options), rng)


@shared_loop
async def test_a_player_whose_month_was_not_seen_may_send_a_late_order(reopened):
    assert "Week 1 · Hunting" in await reopened.club.bob("hunt")
    reopened.restore()


@shared_loop
async def test_lessons_cannot_be_added_before_a_race_that_was_lost(reopened):
    planner = await tap_on_panel(reopened.club.ann, "Orders")
    said = await (await planner.pick("Week 3", "Lessons")).pick("Week 3", "Equestrian lessons, 1")
    assert "was played out before its end was undone" in said


@shared_loop
async def test_a_seat_that_a_ruling_was_seen_to_give_cannot_be_snatched(reopened):
    said = await reopened.club.bob("position", position="whites")
    assert "was played for before the month's end was undone" in said


@shared_loop
async def test_a_portrait_can_still_be_set(reopened):
    await reopened.club.ann.does("character set", field="about", value="Unrepentant")
    assert reopened.club.sheet("Sir Robert").fields == {"about": "Unrepentant"}
    reopened.restore()


async def test_a_month_that_is_reached_afresh_can_be_booked(club, robert):
    await club.pace("orders")
    for _ in range(2):
        await robert.does("hunt")
        await club.gm.does("gm advance")
    await club.gm.does("gm undo", action=5)
    await club.gm.does("gm undo", action=3)
    await club.gm.does("gm advance")
    assert "Week 1 · Equestrian" in await robert("ride")
