"""Nothing that is stored may be left out of erasure, purge, export or the privacy export."""

import json

import pytest

from db.actions import Action
from db.kinds import KINDS
from db.shapes import member_fields


@pytest.fixture
async def ann(club, robert):
    """She has a hand in one thing of every kind."""
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("race open", name="Derby", rivals=1)
    await robert.does("race enter")
    call = await club.gm("gm call", ability="hunting")
    await robert.press(call, "Roll")
    party = await club.gm("gm battle", deployment="siege")
    joining = await robert.press(party, "Join")
    await joining.tap("Join the party")
    await robert.does("press", text="Scandal!", anonymous=True)
    await club.house_rules("[pursuits.dinner]\nguests = 2")
    await robert.does("do", pursuit="dinner")
    await club.gm.does("ride", character="Sir R", secret=True)
    await club.pace("orders")
    await robert.does("hunt", quarry="unicorn", secret=True)
    await club.gm.does("gm advance")
    await robert.does("hunt", quarry=f"fox {robert.id}")
    for kind in KINDS:
        assert club.states(kind.name), f"this fixture must make a {kind.name}"
    return robert


async def own_copy(member):
    said = await member("privacy export")
    _name, content = await said.file()
    return content


def keys_holding(value, node, key=None):
    if isinstance(node, dict):
        return {each for key, inner in node.items() for each in keys_holding(value, inner, key)}
    if isinstance(node, list):
        return {each for inner in node for each in keys_holding(value, inner, key)}
    return {key} if node == value else set()


def tables_with(club, column):
    sql = """SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.name = ?"""
    return {name for (name,) in club.sql(sql, column)}


async def test_every_table_of_states_is_a_kind(club):
    assert tables_with(club, "state") == {kind.name for kind in KINDS}


async def test_every_field_that_holds_an_id_is_typed_so(club, ann):
    holding = keys_holding(str(ann.id), json.loads(await club.export("json")))
    assert holding == member_fields(Action, *(kind.shape for kind in KINDS))


async def test_both_exports_hold_every_kind(club, ann):
    whole = json.loads(await club.export("json"))
    (own,) = json.loads(await own_copy(ann))["campaigns"]
    for kind in KINDS:
        assert whole[kind.export_key]
        assert bool(own[kind.export_key]) == (kind.name != "secret")
    await club.assert_can_move()


async def test_an_erasure_leaves_the_id_in_no_file_and_the_ledger_whole(club, ann):
    for _ in range(60):  # enough to split pages, which can leave copies behind
        await ann.does("roll", dice="d6", reason="x" * 150)
        await ann.does("orders clear")
        await ann.does("hunt")
    await ann.does("privacy forget")
    for file in club.game.database.path.parent.glob("equerry.db*"):
        assert str(ann.id).encode() not in file.read_bytes(), file.name
    await club.gm.does("gm advance")
    await club.assert_can_move()


async def test_a_purge_leaves_no_row(club, ann):
    await club.admin.does("campaign delete")
    for table in tables_with(club, "campaign_id"):
        assert club.sql(f"SELECT * FROM {table}") == [], table


async def test_a_members_copy_holds_what_they_may_see_and_no_more(club, ann):
    await club.gm.does(
        "gm adjust", character="Sir R", field="military", change="=7", reason="drill"
    )
    await club.gm.does("gm undo")
    await club.gm.does("hunt", character="Sir R", quarry="dragon", secret=True, book=True)
    await club.gm.does("hunt", character="Sir R", quarry="gryphon", secret=True)
    await club.gm.does("gm advance")
    content = await own_copy(ann)
    (own,) = json.loads(content)["campaigns"]
    drill = next(each for each in own["actions"] if "drill" in each["summary"])
    assert drill["undone"] is True
    assert drill["by_you"] is False
    assert drill["changes"][0]["after"] == {"scores": {"military": 7}}
    assert own["characters"][0]["sheet"]["scores"]["military"] == 5
    assert all(words in content.decode() for words in ("unicorn", "fox"))
    assert not any(words in content.decode() for words in ("dragon", "gryphon", str(club.gm.id)))
