import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest

from tests.helpers import import_and_confirm

ID = "80351110224678912"
HEADER = (
    "name,player,hunting,equestrian,military,crowns,social_points,"
    "branch,rank,regiment,status,mounts"
)
ROWS = [
    [
        "Sir Robert",
        f"<@{ID}>",
        5.9,
        3,
        4,
        1200,
        -2,
        "civilian",
        "",
        "",
        "alive",
        "Bess (normal horse); Sultan (purebred camel)",
    ],
    ["Renée d’Été", "", 1, 8.25, 6, 0, 15, "cavalry", "colonel", "Life Guards", "dead", ""],
]
GRID = [HEADER.split(","), *ROWS]


def delimited(grid=GRID, separator=",", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(grid)
    return text.getvalue().encode(encoding)


def workbook(*grids, edit=lambda book: None):
    book = openpyxl.Workbook()
    for grid in grids:
        sheet = book.create_sheet()
        for row in grid:
            sheet.append(row)
    edit(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


CLEAN = delimited(encoding="utf-8-sig")
GERMAN = [
    [{5.9: "5,9", 8.25: "8,25", 1200: "1.200"}.get(cell, cell) for cell in row] for row in GRID
]
TITLED = [["The Season, 1812"], [], *GRID[:2], [""] * 12, GRID[2], []]
FORMS = {
    "clean": CLEAN,
    "semicolons in Windows-1252": delimited(GERMAN, ";", "cp1252"),
    "decimal commas in quotes": delimited(GERMAN),
    "tabs in UTF-16": delimited(separator="\t", encoding="utf-16"),
    "Excel's separator line": b"sep=;\r\n" + delimited(separator=";"),
    "all quoted, old Mac lines": delimited(quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "thousands marks": CLEAN.replace(b"1200", b'"1,200.00"'),
    "title and empty rows": delimited(TITLED),
    "other case and order": delimited(
        [
            [str(cell).upper().replace("_", " ") for cell in GRID[0][::-1]],
            *(row[::-1] for row in ROWS),
        ]
    ),
    "a bare id": CLEAN.replace(f"<@{ID}>".encode(), ID.encode()),
    "workbook": workbook(GRID),
    "workbook with notes first": workbook([["Read me"]], TITLED),
}


@pytest.mark.parametrize("form", FORMS)
async def test_every_form_gives_the_same_campaign(club, form):
    question = await club.import_roster(FORMS[form])
    assert "2 characters added" in question
    await question.confirm()
    assert await club.export("csv") == CLEAN
    assert "already matches" in await club.import_roster(FORMS[form])


async def test_an_import_is_one_action_whose_changes_are_shown_first(club, robert):
    await robert.does("stable buy", name="Old", quality="normal")
    before = club.everything()
    question = await club.import_roster("Name,Crowns,Mounts,Notes\nsir robert,50,New,hm\nAnne,9,,")
    for words in (
        "Crowns 200 → 50",
        "Old: this mount is removed",
        "Ignored columns: Notes",
        "3 missing scores",
    ):
        assert words in question
    assert club.everything() == before
    club.dice.will_roll(1, 2, 3)
    await question.confirm()
    assert list(club.sheet("Anne").scores.values()) == [100, 200, 300]
    assert club.sheet("Sir Robert").player == str(robert.id)
    await club.gm.does("gm undo")
    assert club.everything() == before


async def test_all_faults_are_told_at_once_and_can_be_passed_over(club):
    said = await club.import_roster(
        "title\nname,player,hunting,crowns,branch,rank,mounts\n"
        "Good,,5\nA,8.03511E+16,11\nB,80351110224678900,,-5\nC,12345,,,navy,colonel\n"
        "good,,4\n,,3\nD,,,,,,Bess (winged horse)\nE,,5,9,1,navy,captain,Bess\n"
    )
    for words in [
        "Row 4, column player: the spreadsheet has rounded",
        "Row 4, column hunting: 11 is no score",
        "Row 5, column player: the spreadsheet has rounded",
        "Row 5, column crowns",
        "Row 6, column player",
        "Row 7, column name: good is in row 3 too",
        "Row 8, column name",
        "Row 9, column mounts",
        "Row 10: there are more cells",
    ]:
        assert words in said
    assert "Import" not in said.labels
    passed = await said.tap("Pass over 9 faults")
    assert "hunting in row 4" in passed
    await passed.confirm()
    assert [each.name for each in club.states("character")] == ["Good", "A", "B", "C", "D"]


async def test_a_workbooks_numeric_id_has_been_rounded(club):
    said = await club.import_roster(workbook([["name", "player"], ["A", int(ID)]]), "r.xlsx")
    assert "has rounded" in said


async def test_a_name_like_a_formula_travels_as_text(club):
    names = ["=1+1", "+A", "-B", "@C", "'=D", "'E", 'F "the, Bold"; G']
    for name in names:
        await club.create(name)
    await club.gm.does("stable buy", character="=1+1", name="=HYPERLINK(1)", quality="normal")
    await club.gm.does("gm commission", character="+A", branch="navy", regiment="@SUM")
    content = await club.export("csv")
    cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    other = await club.elsewhere()
    await import_and_confirm(other, content)
    assert [each.name for each in other.states("character")] == names
    assert await other.export("csv") == content


def bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("xl/workbook.xml", b" " * 101 * 2**20)
    return content.getvalue()


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = "name"
    book.active["XFD1048576"] = "far"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "this has 0"),
        (lambda: b"name\n", "1 to 5,000 rows"),
        (lambda: b'name\n"A\nB\nC', "quotation marks"),
        (lambda: b"name\n" + b"A\n" * 5001, "1 to 5,000 rows"),
        (lambda: b"x" * 21 * 2**20, "the limit is 20 MB"),
        (lambda: workbook(GRID)[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0 old", "Save it as .xlsx"),
        (lambda: bytes(range(256)) * 9, "not text"),
        (bomb, "unpacks to more than 100 MB"),
        (far_cell, "20,000 rows"),
    ],
)
async def test_unusable_files_are_refused_by_cause(club, make, words):
    assert (await club.import_roster(make())).is_refusal(words)


@pytest.fixture
async def entered(club, robert):
    """Sir Robert has paid 10 Crowns to ride Bess in the Derby."""
    await robert.does("stable buy", name="Bess", quality="normal")
    await club.gm.does("race open", name="Derby", fee=10)
    await robert.does("race enter")


async def test_an_import_cannot_remove_an_entered_mount(club, entered):
    assert "entered in Derby" in await club.import_roster("name,mounts\nSir Robert,none")


async def test_a_death_by_import_ends_an_entry_without_adding_to_the_stated_purse(club, entered):
    await import_and_confirm(club, "name,crowns,status\nSir Robert,240,dead")
    assert club.sheet("Sir Robert").crowns == 240
    assert club.states("race")[0].entries == ()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (28.125, "must be whole"),
        ("#N/A", "the error #N/A, at B2"),
        ("=1+1", "never calculated"),
        (date(2026, 9, 5), "a date"),
    ],
)
async def test_a_cell_keeps_its_type(club, cell, words):
    said = await club.import_roster(workbook([["Name", "Crowns"], ["Ada", cell]]), "r.xlsx")
    assert words in said
    assert "Import" not in said.labels


async def test_a_workbook_is_read_as_its_owner_sees_it(club):
    def edit(book):
        book["Sheet1"].sheet_state = "hidden"
        for cells in ("A1:A2", "B1:C1", "D1:D2", "A3:D3", "D4:D5"):
            book["Sheet2"].merge_cells(cells)

    officers = [
        ["Name", "Abilities", None, "Regiment"],
        [None, "Hunting", "Equestrian"],
        ["Officers"],
        ["Ada", 5.9, 2, "Life Guards"],
        ["Ben", 2, 4],
        ["Total", 7.9, 6],
    ]
    hidden = [["Name", "Hunting"], ["Old", 1]]
    horses = [["Name", "Price"], ["Bess", 9]]
    purses = [["Name", "Crowns"], ["Ada", 1200], ["Cal", 5]]
    content = workbook(hidden, officers, purses, horses, [["x"] * 900], edit=edit)
    only = await club.gm("campaign import", file=("r.xlsx", content), sheet="sheet3")
    assert "2 characters added" in only
    question = await club.import_roster(content, "r.xlsx")
    for words in (
        "read: Sheet2 and Sheet3",
        "Sheet1 (hidden)",
        "(Officers)",
        "(Total)",
        "Ada has 2",
    ):
        assert words in question
    await question.confirm()
    assert [(each.name, each.branch, each.crowns) for each in club.states("character")] == [
        ("Ada", "cavalry", 1200),
        ("Ben", "cavalry", 300),
        ("Cal", "civilian", 5),
    ]


async def test_a_name_alone_is_left_out_until_the_gm_includes_it(club):
    question = await club.import_roster('Name,Crowns\nGentlemen,\nAda,"£1,200.00"\n,0\n')
    assert "1 character added" in question
    assert "row 2 (Gentlemen)" in question
    with_name = await (await question.pick("Change", "Row 2")).pick("Row 2", "A character")
    await with_name.confirm()
    assert {each.name: each.crowns for each in club.states("character")} == {
        "Ada": 1200,
        "Gentlemen": 300,
    }


async def test_people_are_linked_to_members_from_a_menu(club):
    imported = await import_and_confirm(club, "Name,Player\nAda,Player One")
    assert (await club.ann.press(imported, "Link players (GM)")).is_refusal("Only a GM")
    menu = await club.gm.press(imported, "Link players (GM)")
    assert menu.controls[0]["placeholder"] == "Ada: who is Player One?"
    assert "Everybody is linked" in await club.gm.choose(menu, club.ann)
    assert "Ada goes hunting" in await club.ann("hunt")
    await club.ann.does("privacy forget")
    assert b"Player One" not in await club.export("json")


async def test_a_roster_confirmed_after_further_play_asks_afresh(club, robert):
    question = await club.import_roster("name,crowns,mounts\nSir Robert,300,Bess")
    await robert.does("stable buy", name="Sultan", quality="normal")
    again = await question.confirm()
    assert "Things have changed" in again
    assert "Sultan: this mount is removed" in again
    assert "imported" in await again.confirm()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван Петров", "cp1251"), ("Ян", "utf-8"), ("Señor Muñoz", "cp1252"), ("Zoë", "cp1252")],
)
async def test_a_name_is_read_in_its_own_alphabet(club, name, encoding):
    await (await club.import_roster(f"name,crowns\n{name},5\n".encode(encoding))).confirm()
    assert club.sheet(name).crowns == 5
