"""The preview shows how a file was read, asks where it is unsure, and takes corrections."""

import json
from pathlib import Path

import pytest

from cogs.kit.verbs import Verb
from tests.controls import send_control
from tests.roster.test_roster import workbook
from tests.roster.test_roster_columns import read


def statuses(club):
    return {each.name: each.status for each in club.states("character")}


async def change(question, subject, option):
    return await (await question.pick("Change", subject)).pick(subject, option)


async def test_a_table_in_another_language_moves_in_by_menu(club):
    asked = await club.import_roster(
        "Nom;Chasse;Écus;Ville;État\nAda;4,5;120;Bath;\nBen;5;80;Ely;mort"
    )
    assert "Import" not in asked.labels
    asked = await asked.pick("The column of names", "Nom")
    asked = await asked.pick("“mort” in État", "Dead")
    asked = await change(asked, "Column Chasse", "Crowns")
    asked = await change(asked, "Column Écus", "Crowns")  # which takes it from the other
    asked = await change(asked, "Column Chasse", "Hunting")
    asked = await change(asked, "Column Ville", "A public field")
    await asked.confirm()
    ada = club.sheet("Ada")
    assert (ada.scores["hunting"], ada.crowns, ada.fields) == (450, 120, {"Ville": "Bath"})
    assert statuses(club) == {"Ada": "alive", "Ben": "dead"}


async def test_a_strange_word_is_asked_about_once(club):
    asked = await club.import_roster("Name,Status,Branch\nA,Lost,Fleet\nB,lost,\nC,KIA,\nD,Active,")
    ((question,),) = club.sql("SELECT id FROM question")
    asked = await send_control(club.gm, Verb.CONFIRM, 0, question)
    assert statuses(club) == {}
    asked = await asked.pick("“Lost” in Status", "Retired")
    await (await asked.pick("“Fleet” in Branch", "Navy")).confirm()
    assert statuses(club) == {"A": "retired", "B": "retired", "C": "dead", "D": "alive"}
    assert club.sheet("A").branch == "navy"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Crowns\nAda,1\nThe Fallen\nBen,2",
        "In memoriam\nName,Crowns\nBen,2",
        "Name,Crowns\nAda,1\nDead,Crowns\nBen,2",
        "Name,Dead?\nBen,x",
        "Name,Alive\nBen,no",
        "Name,Status,Alive\nBen,Active,no",
        "Name,Regiment\nBen,Dead",
        "Name,Wife\nBen,dead",
        "Name,Retired,Dead\nBen,,x",
        "Name,Cause of death\nBen,a duel at dawn",
        "Name,Notes\nBen,killed at sea",
        "Name,Status\nBen,unknown",
        "Name,Crowns\nBen †,2",
    ],
)
def test_nobody_is_taken_for_alive_against_the_file(text):
    assert [each for each in read(text).choices.values() if each.chosen is None]


async def test_a_sheet_and_a_heading_of_the_dead(club):
    def edit(book):
        book["Sheet2"].title = "Graveyard"

    living = [["Name", "Crowns"], ["Ada", 1], ["Retired"], ["Ben", 2], ["New"], ["Cal", 3]]
    asked = await club.import_roster(workbook(living, [["Name"], ["Dan"]], edit=edit), "r.xlsx")
    asked = await asked.pick("Row 3", "Left out: those below are retired")
    asked = await asked.pick("Row 5", "Left out: those below are alive")
    await (await asked.pick("Sheet “Graveyard”", "Read it: they are dead")).confirm()
    assert statuses(club) == {"Ada": "alive", "Ben": "retired", "Cal": "alive", "Dan": "dead"}


async def test_a_row_with_figures_is_a_character_until_the_gm_says_not(club):
    asked = await club.import_roster("NPC,Hunting,Crowns\nMax,n/a,1\nAverage Joe,2,\nMean,2,1")
    for words in ("names: NPC", "“n/a” counts as empty", "Empty cells: Crowns in row 3"):
        assert words in asked
    await (await change(asked, "Row 4", "Left out")).confirm()
    assert list(statuses(club)) == ["Max", "Average Joe"]


def test_members_and_horses_beside_the_characters():
    (row,) = read("Name,Character,Horse\nada_t,Ada,Bess (purebred)").rows
    assert (row.name, row.player_name, row.mounts[0].name) == ("Ada", "ada_t", "Bess")


@pytest.mark.parametrize("ending", ["xls", "ods"])
def test_older_and_open_workbooks(ending):
    roster = read((Path(__file__).parent / f"club.{ending}").read_bytes())
    assert [(row.name, row.scores) for row in roster.rows] == [
        ("Ada", {"hunting": 590}),
        ("Ben", {}),
        ("Cal", {"hunting": 200}),
    ]
    assert [(each.row, each.column) for each in roster.problems] == [(3, "hunting")]
    assert roster.choices["sheet Dead"].chosen is None


async def test_a_wide_table_in_a_wide_alphabet_fits_a_message(club):
    rows = [[f"{'馬' * 28}{row}{column}" for column in range(60)] for row in range(40)]
    asked = await club.import_roster("\n".join(map(",".join, rows)))
    for said in (asked, await asked.pick("The column of names", "馬")):
        parts = [said.markdown, said.message.components]
        assert len(json.dumps(parts, ensure_ascii=False, separators=",:").encode()) < 8500


async def test_a_question_of_release_3_is_still_answered(club):
    await club.import_roster("name\nAda")
    ((question,),) = club.sql("SELECT id FROM question")
    old = {
        "kind": "import_roster",
        "rows": [{"number": 2, "name": "Ada", "others": {"Seat": "Kew"}}],
        "names_alone": [{"number": 3, "name": "Ben"}],
        "columns": ["Seat"],
        "keeps_columns": True,
        "publishes_columns": False,
    }
    club.sql("UPDATE question SET intent = ?", json.dumps(old))
    await (await send_control(club.gm, Verb.AMEND, 0, question, "names")).confirm()
    assert list(statuses(club)) == ["Ada", "Ben"]
    assert club.sheet("Ada").private_fields == {"Seat": "Kew"}


async def test_town_takes_up_the_figures_that_the_club_kept(club):
    asked = await club.import_roster("Name,Fencing,Level\nAda,7.5,9\nBen,keen,")
    await (await asked.tap("Keep 2 columns")).confirm()
    asked = await club.gm("campaign rules", preset="town")
    assert "1 character will roll a starting score in Fencing: Ben" in asked
    asked = await asked.tap("Start afresh instead")
    assert "Fencing: Ada and Ben" in asked
    await (await asked.tap("Use the club's figures")).confirm()
    ada = club.sheet("Ada")
    assert (ada.scores["fencing"], ada.level, ada.private_fields) == (750, 9, {})
    assert club.sheet("Ben").private_fields == {"Fencing": "keen"}


async def test_every_meaning_is_offered_among_many_abilities(club):
    await club.house_rules("".join(f"[abilities.art_{each}]\n" for each in "abcdefghijklmno"))
    asked = await (await club.import_roster("Name,Ville\nAda,Bath")).pick("Change", "Column Ville")
    first, second = [each for each in asked.controls if "Ville" in each.get("placeholder", "")]
    labels = [each["label"] for each in first["options"] + second["options"]]
    assert {"Art A", "Art O", "Crowns"} <= set(labels)
    last = second["options"][-1]
    changed = await club.gm.choose(asked, last["value"], 1)
    assert f"Ville (as {last['label']})" in changed
