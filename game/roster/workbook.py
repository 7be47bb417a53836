"""A workbook as its owner sees it. Calamine reads the values, but takes an error for nothing."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import IO
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from game.core.files import MB, size_text
from rules.errors import BadFile
from rules.names import some_of
from rules.roster.cells import Cell, Unreadable
from rules.roster.rows import Worksheet

MAX_UNPACKED = 100 * MB
MAX_ROWS = 100_000
MAX_CELLS = 1_500_000  # up to the furthest that is filled, as calamine lays them all out

_ADDRESS = re.compile(r"([A-Z]+)(\d+)")


@dataclass
class _Survey:
    """What calamine does not tell of a worksheet."""

    rows: int = 0
    columns: int = 0
    unreadable: dict[tuple[int, int], Unreadable] = field(default_factory=dict)
    hidden_rows: list[str] = field(default_factory=list)


class Workbook:
    def __init__(self, content: bytes) -> None:
        self._content = content
        with _blaming_the_file():
            self._package = zipfile.ZipFile(io.BytesIO(content)) if content[:2] == b"PK" else None
            packed = self._package.infolist() if self._package else []
            if sum(each.file_size for each in packed) > MAX_UNPACKED:
                raise BadFile(f"This workbook unpacks to more than {size_text(MAX_UNPACKED)}.")
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(content))
            self._parts = _worksheet_parts(self._package) if self._package else {}
        self._visibility = {each.name: each.visible for each in self._book.sheets_metadata}
        self.names = list(self._visibility)

    def sheet(self, name: str) -> Worksheet | None:
        """Read a worksheet, or return None if it is too large to lay out."""
        with _blaming_the_file():
            survey = self._survey(name)
            if survey.rows > MAX_ROWS or survey.rows * survey.columns > MAX_CELLS:
                return None
            worksheet = self._book.get_sheet_by_name(name)
            grid = [list(map(_cell, row)) for row in worksheet.to_python(skip_empty_area=False)]
            merged = worksheet.merged_cell_ranges or []
        width = max(survey.columns, len(grid[0]) if grid else 0)
        grid += [[] for _ in range(len(grid), survey.rows)]
        for row in grid:
            row += [""] * (width - len(row))
        for (down, across), cell in survey.unreadable.items():
            grid[down][across] = cell
        merges = tuple(
            (top, left, min(bottom, len(grid) - 1), min(right, width - 1))
            for (top, left), (bottom, right) in merged
            if top < len(grid) and left < width
        )
        for top, left, bottom, right in merges:  # a merged cell shows its value in every place
            for row in grid[top : bottom + 1]:
                row[left : right + 1] = [grid[top][left]] * (right + 1 - left)
        notes = []
        if self._package and "xl/workbook.bin" in self._package.namelist():
            notes.append("in an .xlsb file an error looks like an empty cell")
        if survey.hidden_rows:
            notes.append(f"hidden rows of {name} are read too ({some_of(survey.hidden_rows)})")
        is_hidden = self._visibility[name] != SheetVisibleEnum.Visible
        return Worksheet(grid, name, merges, is_hidden, notes=tuple(notes))

    def _survey(self, name: str) -> _Survey:
        if self._package is None:
            return _survey_xls(self._content, name)
        if "content.xml" in self._package.namelist():
            return _survey_ods(self._package.read("content.xml"), name)
        if name not in self._parts:
            return _Survey()
        with self._package.open(self._parts[name]) as part:
            return _survey_xlsx(part)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        raise BadFile("This workbook has a password. Save it as .xlsx without one.") from None
    except (
        CalamineError,
        xlrd.XLRDError,
        ParseError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        RuntimeError,
        OSError,
    ):
        raise BadFile("This is no workbook, or a damaged one. Save it as .xlsx or CSV.") from None


def _cell(value: object) -> Cell:
    if isinstance(value, str | float | int):
        return value
    return Unreadable(f"a date or time ({value})", str(value))  # as a spreadsheet may make of 5.9


def _worksheet_parts(package: zipfile.ZipFile) -> dict[str, str]:
    """Where each worksheet of an .xlsx file is kept."""
    paths = {path.lower().replace("\\", "/"): path for path in package.namelist()}
    main = next((PurePosixPath(p) for p in paths if p.endswith("/workbook.xml")), None)
    if main is None:
        return {}
    links = fromstring(package.read(paths[f"{main.parent}/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    parts = {}
    for worksheet in fromstring(package.read(paths[str(main)])).iterfind(".//{*}sheet"):
        for key, link in worksheet.items():
            if key.endswith("}id") and targets.get(link):
                path = str(main.parent / targets[link]).lstrip("/")
                parts[worksheet.get("name", "")] = paths[path]
    return parts


def _survey_xlsx(part: IO[bytes]) -> _Survey:
    survey = _Survey()
    down = -1
    for _, row in iterparse(part):
        if not row.tag.endswith("}row"):
            continue
        down = int(row.attrib["r"]) - 1 if "r" in row.attrib else down + 1
        across = -1
        for cell in row:
            address = _ADDRESS.fullmatch(cell.get("r", ""))
            across = _column(address[1]) if address else across + 1
            if len(cell):
                survey.rows = max(survey.rows, down + 1)
                survey.columns = max(survey.columns, across + 1)
                if fault := _fault(cell):
                    where = cell.get("r", "its place")
                    survey.unreadable[down, across] = Unreadable(f"{fault}, at {where}")
        if row.get("hidden") in ("1", "true") and survey.rows == down + 1:
            survey.hidden_rows.append(str(down + 1))
        row.clear()
    return survey


def _fault(cell: Element) -> str | None:
    value = cell.findtext("{*}v")
    if cell.get("t") == "e":
        return f"the error {value}"
    is_calculated = value or (value == "" and cell.get("t") == "str")
    if cell.find("{*}f") is not None and not is_calculated:
        return "a formula that was never calculated"
    return None


def _column(letters: str) -> int:
    """Return the index of a column: A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _survey_xls(content: bytes, name: str) -> _Survey:
    book = xlrd.open_workbook(file_contents=content, on_demand=True, logfile=io.StringIO())
    worksheet = book.sheet_by_name(name)
    errors = {
        (down, across): Unreadable(f"the error {xlrd.error_text_from_code.get(cell.value)}")
        for down, row in enumerate(worksheet.get_rows())
        for across, cell in enumerate(row)
        if cell.ctype == xlrd.XL_CELL_ERROR
    }
    return _Survey(worksheet.nrows, worksheet.ncols, errors)


def _survey_ods(content: bytes, name: str) -> _Survey:
    def attribute(element: Element, ending: str) -> list[str]:
        return [value for key, value in element.items() if key.endswith("}" + ending)]

    survey = _Survey()
    down = 0
    tables = fromstring(content).iterfind(".//{*}table")
    table = next(each for each in tables if attribute(each, "name") == [name])
    for row in table.iterfind(".//{*}table-row"):
        across = 0
        for cell in row:
            if "error" in attribute(cell, "value-type"):
                survey.unreadable[down, across] = Unreadable(
                    f"the error {''.join(cell.itertext())}"
                )
                survey.rows = down + 1
                survey.columns = max(survey.columns, across + 1)
            across += int("".join(attribute(cell, "number-columns-repeated")) or 1)
        down += int("".join(attribute(row, "number-rows-repeated")) or 1)
    return survey
