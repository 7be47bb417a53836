"""Between a spreadsheet's bytes and a grid of text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import ParseError, iterparse

from python_calamine import CalamineError, CalamineWorkbook

from game.core.files import MB, decode, size_text
from rules.errors import BadFile
from rules.roster import HEADER_WITHIN, Grid, find_header
from rules.rulebook import Rulebook

MAX_FILE = 5 * MB
MAX_UNPACKED = 20 * MB
MAX_ROWS = 20_000  # empty ones included
MAX_COLUMNS = 78
MAX_SHEETS = 10  # searched for a header
SEPARATORS = ",;\t|"

_NEAR_CELL = re.compile(r"[AB]?[A-Z](1?\d{1,4}|20000)")  # from A1 to BZ20000
_TOO_LARGE = f"A roster may have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns. Delete the rest."


def to_csv(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(grid)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8


def to_grid(rulebook: Rulebook, content: bytes) -> Grid:
    """Of the sheets or the separators, take the one that yields the best header."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile("This is an old or password-protected workbook. Save it as .xlsx or CSV.")
    if content.startswith(b"PK\x03\x04"):
        return max(_sheets(content), key=lambda grid: find_header(rulebook, grid)[0], default=[])
    text = decode(content)
    separator = max(
        SEPARATORS, key=lambda each: find_header(rulebook, _rows(text, each, HEADER_WITHIN))[0]
    )
    grid = _rows(text, separator, MAX_ROWS + 1, strict=True)
    if len(grid) > MAX_ROWS:
        raise BadFile(_TOO_LARGE)
    return grid


def _rows(text: str, separator: str, most: int, strict: bool = False) -> Grid:
    lines = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    grid: list[list[str]] = []
    try:
        for cells in islice(lines, most):
            if any(cells[MAX_COLUMNS:]):
                raise BadFile(_TOO_LARGE)
            grid.append(cells[:MAX_COLUMNS])
    except csv.Error as error:
        if strict:
            raise BadFile(
                f"Row {len(grid) + 1} cannot be read ({error}). Check its quotation marks."
            ) from None
    return grid


def _sheets(content: bytes) -> Iterator[Grid]:
    try:
        _require_modest(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in workbook.sheet_names[:MAX_SHEETS]:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield [list(map(_text, cells)) for cells in rows]
    except (CalamineError, ParseError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise BadFile("This workbook is damaged. Save it again, as .xlsx or CSV.") from None


def _require_modest(content: bytes) -> None:
    """The reader fills in every cell up to the furthest, so look before it does."""
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        if "xl/workbook.xml" not in package.namelist():
            raise BadFile("This is no .xlsx workbook. Save it as .xlsx or CSV.")
        if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED:
            raise BadFile(f"This workbook unpacks to more than {size_text(MAX_UNPACKED)}.")
        for part in map(package.read, package.infolist()):
            for _, element in iterparse(io.BytesIO(part)) if b"sheetData" in part else ():
                is_filled_cell = element.tag.rpartition("}")[2] == "c" and len(element)
                if is_filled_cell and not _NEAR_CELL.fullmatch(element.get("r", "")):
                    raise BadFile(_TOO_LARGE)
                element.clear()


def _text(cell: object) -> str:
    # As a spreadsheet shows it: 5.9 without float dust, and a long id as 8.03511102247e+16.
    return f"{cell:.12g}" if type(cell) in (int, float) else str(cell)
