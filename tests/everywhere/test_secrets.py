import pytest

from tests.club import text_of
from tests.helpers import download_own_data


@pytest.fixture
async def secret(club, robert):
    await club.create("Bertie", club.bob)
    return await robert("hunt", quarry="unicorn", secret=True)


async def test_a_secret_roll_is_hidden_from_other_players(club, robert, secret):
    assert secret.private
    assert "unicorn" in await robert("character history")
    assert "unicorn" in await club.gm("gm log")
    theirs = await club.bob("character history", character="Sir Robert")
    assert "unicorn" not in theirs
    assert "Result" not in theirs
    assert "Private business: " in theirs
    assert "Private business" not in await robert("character history")


async def test_a_gms_secret_is_kept_from_the_characters_own_player(club, robert):
    said = await club.gm(
        "gm battle", character="Sir Robert", deployment="siege", modifier=9, secret=True
    )
    assert said.private
    assert "Siege" not in await robert("character history")


async def test_no_chart_report_or_undo_shows_it_whoever_asks(club, robert, secret):
    await robert.does("roll", dice="50d6", reason="unicorn", secret=True)
    assert (await club.gm("character history", character="Sir Robert")).message.attachments == []
    assert "0 dice" in await club.gm("fairness")
    await club.gm.does("gm advance")
    assert "Result" not in await club.gm("gazette")
    await club.gm.does("gm undo")
    assert (await club.gm.does("gm undo")).private
    assert "unicorn" not in await club.bob("character history", character="Sir Robert")
    assert "unicorn" not in text_of(*club.channel.history(viewer=club.bob.actor))


async def test_a_secret_order_stays_secret_when_the_month_ends(club, robert):
    await club.pace("orders")
    await robert.does("hunt", quarry="unicorn", secret=True)
    await club.gm.does("hunt", quarry="dragon", character="Sir Robert", secret=True, book=True)
    assert "dragon" not in await robert("orders show")
    assert b"dragon" not in await download_own_data(robert)
    await club.gm.does("gm advance")
    assert club.posts("unicorn") == club.posts("Result") == []
    own = await robert("character history")
    assert "unicorn" in own
    assert "dragon" not in own
    assert own.text.count("Private business") == 1
    theirs = await club.bob("character history", character="Sir Robert")
    assert "unicorn" not in theirs
    assert theirs.text.count("Private business") == 2
    assert club.posts("Private business") == []
    assert "0 dice" in await robert("fairness")
