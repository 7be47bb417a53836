import pytest

from tests.commands.company import CHAPTER


@pytest.fixture
async def trio(club):
    """Ann plays Anne, Bob plays Basil and Cat plays Cecil, each with 5 in everything."""
    await club.house_rules(CHAPTER)
    for name, member in (("Anne", club.ann), ("Basil", club.bob), ("Cecil", club.cat)):
        await club.create(name, member)
    return club


@pytest.fixture
async def by_post(trio):
    await trio.pace("orders")
    return trio
