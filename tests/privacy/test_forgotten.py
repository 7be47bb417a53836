"""An erasure is whole, and only GMs learn who was forgotten."""

import pytest

from tests.helpers import download_own_data


async def forget(member):
    question = await member("privacy forget")
    await question.confirm()


@pytest.mark.parametrize("is_stored_as_secret", [True, False])
async def test_only_a_gm_reads_of_an_erasure(club, robert, is_stored_as_secret):
    await forget(robert)
    club.sql("UPDATE action SET secret = ? WHERE kind = 'orphan'", is_stored_as_secret)
    await club.gm.does("gm transfer", character="Sir Robert", player=club.bob)
    assert "forgotten" in await club.gm("gm log")
    assert "forgotten" not in await club.bob("character history")
    data = await download_own_data(club.bob)
    assert b"forgotten" not in data
    assert b"ownerless" not in data


async def test_an_erasure_blocks_no_undo(club, robert):
    await club.gm.does("gm transfer", character="Sir Robert", player=club.bob)
    await club.bob.does("hunt")
    await forget(club.bob)
    assert (await club.gm("gm undo", action=4)).is_refusal("cannot be brought back")
    assert "Action 3 is undone" in await club.gm.does("gm undo")
    await club.gm.does("gm undo")
    assert club.sheet("Sir Robert").player == str(robert.id)
    assert not club.sheet("Sir Robert").is_ownerless
    await forget(robert)
    await club.gm.does("gm undo")
    assert club.states("character") == []
    assert str(robert.id) not in str(club.sql("SELECT * FROM change"))
    await club.assert_can_move()


async def test_every_portrait_and_about_leaves_the_file(club, robert):
    await robert.does("character set", field="portrait", value="https://example.org/likeness.png")
    await robert.does("character set", field="about", value="Née “Smith”, of Tooting")
    await robert.does("character set", field="about", value="Lately of Tooting")
    await club.gm.does("character set", character="Sir Robert", field="about", private=True)
    await club.gm.does("character set", character="Sir Robert", field="Club", value="Boodle")
    await forget(robert)
    assert club.sheet("Sir Robert").fields == {"Club": "Boodle"}
    assert club.sheet("Sir Robert").private_fields == {}
    stored = club.game.database.path.read_bytes()
    assert b"Tooting" not in stored
    assert b"likeness" not in stored
    assert "about is set" in await club.gm("character history", character="Sir Robert")
    await club.assert_can_move()


async def test_the_next_players_about_stays_and_an_undo_brings_none_back(club, robert):
    await robert.does("character set", field="about", value="Of Tooting")
    await club.gm.does("gm transfer", character="Sir Robert", player=club.bob)
    await club.bob.does("character set", field="about", value="Of Bath")
    await forget(robert)
    assert club.sheet("Sir Robert").fields == {"about": "Of Bath"}
    for _ in range(3):
        await club.gm.does("gm undo")
        assert club.sheet("Sir Robert").fields == {}
    await club.assert_can_move()


async def test_an_about_that_was_undone_is_erased_too(club, robert):
    await robert.does("character set", field="about", value="Of Tooting")
    await club.gm.does("gm undo")
    await club.gm.does("gm undo")
    await forget(robert)
    assert "Tooting" not in str(club.sql("SELECT * FROM change"))
    await club.assert_can_move()
