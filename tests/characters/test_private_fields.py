"""A field that was private stays so for new values, until a GM makes it public for everybody."""

import pytest

from tests.helpers import import_and_confirm

SPY = {"character": "Sir Robert", "field": "Spy"}


@pytest.fixture
async def cleared(club, robert):
    """Sir Robert's private value is cleared, and Bertie has a public one."""
    await club.create("Bertie")
    await club.gm.does("character set", **SPY, value="French", private=True)
    await club.gm.does("character set", character="Bertie", field="Spy", value="No", private=False)
    await club.gm.does("character set", **SPY)


async def test_a_public_value_elsewhere_does_not_publish_the_next(club, cleared):
    assert (await club.gm("character set", **SPY, value="Spanish")).private


async def test_an_imported_value_is_private_too(club, cleared):
    await import_and_confirm(club, "name,Spy\nSir Robert,Spanish\n")
    assert club.sheet("Sir Robert").private_fields == {"Spy": "Spanish"}


async def test_a_gm_can_make_it_public_for_everybody(club, cleared):
    await club.gm.does("character set", field="Spy", private=False)
    assert not (await club.gm("character set", **SPY, value="Spanish")).private
    await club.assert_can_move()


async def test_undoing_that_makes_it_private_again(club, cleared):
    await club.gm.does("character set", field="Spy", private=False)
    await club.gm.does("gm undo")
    assert (await club.gm("character set", **SPY, value="Spanish")).private


async def test_an_undone_import_leaves_its_column_private(club, robert):
    question = await club.import_roster("name,Spy\nSir Robert,French\n")
    keeping = await question.tap("Keep 1 column")
    await keeping.confirm()
    assert club.sheet("Sir Robert").private_fields == {"Spy": "French"}
    await club.gm.does("gm undo")
    assert (await club.gm("character set", **SPY, value="Spanish")).private
