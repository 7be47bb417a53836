"""A column that the bot cannot use never refuses a roster, and never vanishes unmentioned."""

from dataclasses import replace

import pytest

from game.roster import spreadsheet
from rules.book.rulebook import rulebook_with
from rules.roster.roster import read as read_source
from tests.helpers import import_and_confirm
from tests.roster.test_roster import workbook


def read(content):
    content = content.encode() if isinstance(content, str) else content
    return spreadsheet.parse(rulebook_with(), (), None, content)


def test_a_gap_in_an_amount_is_only_a_thousands_mark():
    roster = read("name,crowns\nEve,30 40\nFay,3 040")
    assert [(each.row, each.column) for each in roster.problems] == [(2, "crowns")]
    assert roster.rows[1].crowns == 3040


async def test_usual_headings_are_read_and_the_preview_says_so(club):
    question = await club.import_roster("Name,Money,MA,Status Points,Discord\nEve,912,4,7,eve_1")
    assert "Money (as Crowns)" in question
    assert "Link players (GM)" in (await question.confirm()).labels
    eve = club.sheet("Eve")
    assert (eve.crowns, eve.scores["military"], eve.social_points) == (912, 400, 7)


@pytest.mark.parametrize(
    ("headings", "cells", "others"),
    [
        ("Rank", "3", {"Other Rank": "3"}),
        ("Rank", "Baronet", {"Other Rank": "Baronet"}),
        ("Hunting", "keen", {"Other Hunting": "keen"}),
        ("Mounts", "2", {"Other Mounts": "2"}),
        ("Cash", "plenty", {"Cash": "plenty"}),
        ("Cash,Crowns", "1,2", {"Cash": "1"}),
        ("Crowns,Crowns", "1,2", {"Other Crowns": "2"}),
        ("Seat,seat", "Kew,Ham", {"Seat": "Kew", "seat 2": "Ham"}),
        ("Name,Player", "Jo,Al", {"Other Name": "Jo"}),
    ],
)
def test_a_column_that_the_rules_cannot_use_is_an_extra_one(headings, cells, others):
    roster = read(f"Character,{headings}\nEve,{cells}")
    source = replace(roster.source, answers={"columns": "private"})
    roster = read_source(rulebook_with(), source)
    assert roster.problems == []
    assert [(row.name, row.others) for row in roster.rows] == [("Eve", others)]
    assert roster.ignored == list(others)


async def test_abbreviated_ranks_are_read_and_posts_in_doubt_are_named(club):
    question = await club.import_roster(
        "Name,Regiment,Rank\nEve,Blues,Lt. Col.\nFay,Buffs,Subaltern\nGil,Buffs,Maj"
    )
    assert "could be cornet, ensign or lieutenant" in question
    assert "could be cavalry, infantry or artillery" in question
    await question.confirm()
    assert [each.rank for each in club.states("character")] == ["lieutenant-colonel", None, None]


def test_headings_down_the_page_are_turned():
    (row,) = read("Name,Eve\nMilitary,2\nCash,90").rows
    assert (row.name, row.scores, row.crowns) == ("Eve", {"military": 200}, 90)


@pytest.mark.parametrize("footer", ["Last updated,5 May", "Questions?,ask the umpire"])
def test_a_footer_is_left_out_and_named(footer):
    roster = read(f"Name,Hunting\nEve,2\n{footer}")
    assert [row.name for row in roster.rows] == ["Eve"]
    assert roster.problems == []
    assert list(roster.told["Rows left out"]) == [f"row 3 ({footer.split(',')[0]})"]


async def test_a_new_name_for_a_linked_player_is_no_match(club, robert):
    said = await club.import_roster("Name,Player\nSir Robert,Somebody Else")
    assert "already matches" not in said
    assert "Sir Robert (Somebody Else)" in said


async def test_what_is_too_long_is_named_and_the_rest_is_kept(club):
    question = await club.import_roster(f"Name,Life,Seat,{'T' * 40}\nEve,{'x' * 300},Kew,1")
    keeping = await question.tap("Keep 3 columns")
    assert "Life is passed over in row 2" in keeping
    assert "cannot be kept" in keeping
    await keeping.confirm()
    assert club.sheet("Eve").private_fields == {"Seat": "Kew"}


async def test_only_the_new_columns_are_made_public(club, robert):
    await club.gm.does("character set", character="Sir R", field="Spy", value="No", private=True)
    question = await club.import_roster("Name,Seat,Spy\nEve,Kew,French\nFay,Ham,")
    await (await question.tap("Make 1 column public")).confirm()
    assert club.sheet("Eve").private_fields == {"Spy": "French"}
    assert club.sheet("Fay").fields == {"Seat": "Ham"}


@pytest.mark.parametrize(
    ("title", "grid"),
    [
        ("Horses", [["Name", "Player"], ["Bess", "Jo"]]),
        ("More", [["Name", "Breed", "Crowns"], ["Bess", "Arab", 90]]),
        ("More", [["Name", "Branch"], ["Buffs", "infantry"]]),
    ],
)
def test_a_worksheet_of_things_is_left_out_and_named(title, grid):
    def edit(book):
        book["Sheet2"].title = title

    roster = read(workbook([["Name", "Regiment"], ["Eve", "Buffs"]], grid, edit=edit))
    assert [row.name for row in roster.rows] == ["Eve"]
    assert list(roster.told["Sheets left out"]) == [title]


async def test_a_worksheet_of_the_characters_stables_is_read(club):
    def edit(book):
        book["Sheet2"].title = "Stables"

    grids = [["Name", "Crowns"], ["Eve", 5]], [["Name", "Mounts"], ["Eve", "Bess"]]
    await import_and_confirm(club, workbook(*grids, edit=edit), "r.xlsx")
    assert [each.name for each in club.states("mount")] == ["Bess"]
