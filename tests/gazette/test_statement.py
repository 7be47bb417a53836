"""My month adds up, from the opening purse to the closing one."""

import random
import re

import pytest

from db import ledger
from tests.everywhere.test_random_play import play

ROW = re.compile(r"^` *([+−]?[\d,]+)` (.*)$", re.MULTILINE)


def rows_of(markdown):
    return [
        (int(figure.replace("−", "-").replace(",", "")), words.strip("*"))
        for figure, words in ROW.findall(markdown)
    ]


async def my_month(member, month=1):
    paper = await member("gazette", month=month)
    return (await paper.tap("My month")).markdown


async def test_prices_sales_fees_and_refunds_are_listed(club, robert):
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("race open", name="Derby", fee=15, rivals=1)
    await robert.does("race enter")
    await robert.does("race bet", runner="Sir Robert", crowns=7)
    await robert.does("race withdraw")
    await robert.does("stable sell", mount="Bess")
    await robert.does("train", ability="hunting", weeks=1)
    await club.gazette()
    rows = rows_of(await my_month(robert))
    assert [crowns for crowns, _ in rows] == [0, 300, -100, -15, -7, 7, 15, 50, -10, 25, 265]
    assert rows[6] == (15, "The fee back from Derby")


async def test_my_month_reads_no_other_characters_changes(club, robert, monkeypatch):
    await club.create("Lady Jane", club.gm)
    await club.gazette()
    await club.gazette()
    paper = await robert("gazette", month=2)
    read = set()
    parse = ledger._line

    def noting(row):
        line = parse(row)
        read.update(change.name for change in line.action.changes)
        return line

    monkeypatch.setattr(ledger, "_line", noting)
    assert rows_of((await paper.tap("My month")).markdown)[-1] == (350, "Closing purse")
    assert read == {"Sir Robert"}


async def test_a_shortfall_moves_only_what_the_purse_had(club, robert):
    await club.house_rules("[characters]\ndebts = true")
    await club.pace("orders")
    await robert.does("orders add", text="Cards")
    await club.gm.does("gm ruling", character="Sir Robert", text="Fleeced", crowns=-310)
    await club.gazette()
    assert rows_of(await my_month(robert))[2:] == [
        (-300, "The ruling on week 1: 310 due, of which 10 is now owed"),
        (25, "Allowance"),
        (-10, "Debt repaid"),
        (15, "Closing purse"),
    ]


async def test_a_gms_secrets_are_counted_and_not_explained(club, robert):
    await club.house_rules("[abilities.hunting]\nouting_price = 8")
    await club.gm.does("gm transfer", character="Sir Robert", player=club.gm)
    await club.gm.does("hunt", character="Sir Robert", quarry="spies", secret=True)
    await club.gm.does("gm transfer", character="Sir Robert", player=robert)
    await club.pace("orders")
    await club.gm.does("hunt", character="Sir Robert", quarry="spies", secret=True, book=True)
    await club.gazette()
    mine = await my_month(robert)
    assert rows_of(mine)[2:] == [
        (-8, "🔒 Private business"),
        (-8, "🔒 Private business"),
        (25, "Allowance"),
        (309, "Closing purse"),
    ]
    assert "spies" not in mine
    assert "Result" not in mine


async def test_a_purse_that_did_not_move_is_given_as_it_was_then(club, robert):
    await club.house_rules("[characters]\nallowance = 0")
    await club.gazette()
    await club.gazette()
    await robert.does("stable buy", name="Bess", quality="normal")
    assert rows_of(await my_month(robert, 2)) == [(300, "Opening purse"), (300, "Closing purse")]


@pytest.mark.parametrize("seed", range(20, 22))
async def test_every_statement_of_a_random_evening_adds_up(club, seed):
    async for _ in play(club, random.Random(seed), ["privacy forget", "campaign create"]):
        pass
    await club.admin.does("gm advance")
    ((present, _),) = club.everything()[-1]
    purses = {}
    for month in range(1, present):
        for member in (club.ann, club.bob, club.gm):
            mine = await my_month(member, month)
            assert "Not itemised" not in mine
            for name, page in re.findall(r"📖 (.*) in month \d+\n([^📖]*)", mine):
                opening, *movements, closing = [crowns for crowns, _ in rows_of(page)]
                weeks = re.findall(r"\*\*Week (\d)", page)
                assert weeks == sorted(weeks)
                assert opening == purses.get(name, 0)
                assert opening + sum(movements) == closing
                purses[name] = closing
    assert purses
    assert purses == {name: club.sheet(name).crowns for name in purses}
