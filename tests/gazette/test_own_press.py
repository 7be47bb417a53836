"""What an author can see of a piece, and do about it."""

import pytest

from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from tests.club import text_of
from tests.controls import send_control

CAMPAIGN = 1


@pytest.fixture(autouse=True)
async def ode(club):
    await club.create("Sir Robert", club.ann)
    await club.ann.does("press", text="\nOne\n\n\nTwo\n", anonymous=True)


async def own_press(club):
    return await send_control(club.ann, Verb.PIECES, CAMPAIGN, FIRST_PAGE)


async def tray(club):
    return await send_control(club.gm, Verb.TRAY, CAMPAIGN, FIRST_PAGE)


async def test_verses_keep_a_blank_line_in_the_tray_and_the_gazette(club):
    waiting = await tray(club)
    assert "> One\n> \n> Two" in waiting
    await waiting.tap("Approve")
    assert "> One\n> \n> Two" in text_of(await club.gazette())


async def test_an_author_can_see_in_a_later_month_that_a_piece_was_declined(club):
    await (await tray(club)).tap("Decline")
    await club.gazette()
    own = await own_press(club)
    assert "A GM declined it" in own
    assert "Withdraw" not in own.labels


async def test_a_withdrawn_piece_cannot_be_approved_from_a_stale_tray(club):
    stale = await tray(club)
    assert "You withdrew it" in await (await own_press(club)).tap("Withdraw")
    assert (await stale.tap("Approve")).is_refusal("withdrawn already")


async def test_an_approved_piece_cannot_be_withdrawn(club):
    stale = await own_press(club)
    await (await tray(club)).tap("Approve")
    assert (await stale.tap("Withdraw")).is_refusal("approved already")


async def test_a_withdrawal_can_be_undone(club):
    await (await own_press(club)).tap("Withdraw")
    await club.gm.does("gm undo")
    assert [each.status for each in club.states("piece")] == ["waiting"]
