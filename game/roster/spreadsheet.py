"""Between a spreadsheet's bytes and a roster."""

import csv
import gzip
import io
import zlib
from collections.abc import Collection
from dataclasses import replace
from itertools import islice, zip_longest

from game.core.files import MB, decode, size_text
from rules.book.rulebook import Rulebook
from rules.errors import BadFile, Refusal
from rules.names import find
from rules.roster import roster
from rules.roster.cells import Cell
from rules.roster.headers import HEADER_WITHIN, Grid, Vocabulary
from rules.roster.rows import Roster, Source, Worksheet

MAX_FILE = 20 * MB
MAX_ROWS = 20_000  # empty ones included
MAX_COLUMNS = 200
SEPARATORS = ",;\t|"

_TOO_LARGE = f"A roster may have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns. Delete the rest."


def to_csv(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(grid)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8


def parse(
    rulebook: Rulebook, fields: Collection[str], wanted: str | None, content: bytes
) -> Roster:
    """Read a roster, in a worker process. `wanted` names worksheets, parted by semicolons."""
    vocabulary = Vocabulary(rulebook)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        sheets = _worksheets(wanted, content)
    elif wanted:
        raise Refusal(
            "This file is plain text, so it has no sheets.", "Leave the sheet option out."
        )
    else:
        sheets = [_text_sheet(vocabulary, content)]
    upright = tuple(_upright(vocabulary, each) for each in sheets)
    return roster.read(rulebook, Source(upright), fields)


def _text_sheet(vocabulary: Vocabulary, content: bytes) -> Worksheet:
    text = decode(_unpacked(content) if content.startswith(b"\x1f\x8b") else content)

    def likelihood(separator: str) -> tuple[int, int]:
        rows = _rows(text, separator, HEADER_WITHIN)
        return vocabulary.find(rows).known, sum(len(row) > 1 for row in rows)

    grid = _rows(text, max(SEPARATORS, key=likelihood), MAX_ROWS + 1, strict=True)
    if len(grid) > MAX_ROWS:
        raise BadFile(_TOO_LARGE)
    return Worksheet(grid)


def _worksheets(wanted: str | None, content: bytes) -> list[Worksheet]:
    from game.roster.workbook import Workbook

    book = Workbook(content)
    names = book.names
    if wanted:
        parts = [wanted] if wanted in names else filter(str.strip, wanted.split(";"))
        named = [(name, name) for name in names]
        names = list(dict.fromkeys(find(each, named, "sheet") for each in parts))
    found = {name: book.sheet(name) for name in names}
    notes = tuple(f"“{name}” is too large to read" for name, each in found.items() if not each)
    sheets = [
        replace(each, is_wanted=bool(wanted), notes=each.notes + notes)
        for each in found.values()
        if each and each.grid
    ]
    if notes and not sheets:
        raise BadFile(_TOO_LARGE)
    return sheets


def _upright(vocabulary: Vocabulary, sheet: Worksheet) -> Worksheet:
    """Turn a worksheet whose headings run down the page."""
    across = vocabulary.find(sheet.grid).known
    if across > 1 or len(sheet.grid) > MAX_COLUMNS:
        return sheet
    turned = [list(cells) for cells in zip_longest(*sheet.grid, fillvalue="")]
    header = vocabulary.find(turned)
    if len(turned) < 2 or header.known < 2 or "name" not in header.keys:
        return sheet
    note = "the headings run down the page, so each column is read as a row"
    return replace(sheet, grid=turned, merges=(), notes=(*sheet.notes, note))


def _unpacked(content: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE + 1)
    except (OSError, EOFError, zlib.error):
        raise BadFile("This compressed file is damaged. Export the roster again.") from None
    if len(text) > MAX_FILE:
        raise BadFile(f"This file unpacks to more than {size_text(MAX_FILE)}.")
    return text


def _rows(text: str, separator: str, most: int, *, strict: bool = False) -> list[list[Cell]]:
    lines = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    grid: list[list[Cell]] = []
    try:
        for cells in islice(lines, most):
            if strict and any(cells[MAX_COLUMNS:]):
                raise BadFile(_TOO_LARGE)
            grid.append([*cells[:MAX_COLUMNS]])
    except csv.Error as error:
        if strict:
            raise BadFile(
                f"Row {len(grid) + 1} cannot be read ({error}). Check its quotation marks."
            ) from None
    return grid
