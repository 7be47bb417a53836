"""Between a spreadsheet's bytes and a roster."""

import csv
import gzip
import io
import zlib
from itertools import islice

from game.core.files import MB, decode, size_text
from rules.book.rulebook import Rulebook
from rules.errors import BadFile, Refusal
from rules.names import find, some_of
from rules.roster import roster
from rules.roster.headers import HEADER_WITHIN, Grid
from rules.roster.roster import find_header
from rules.roster.rows import Roster, Worksheet
from rules.roster.side_sheets import side_sheets

MAX_FILE = 20 * MB
MAX_ROWS = 20_000  # empty ones included
MAX_COLUMNS = 200
SEPARATORS = ",;\t|"

_TOO_LARGE = f"A roster may have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns. Delete the rest."


def to_csv(grid: Grid) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(grid)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that this is UTF-8


def parse(rulebook: Rulebook, wanted: str | None, content: bytes) -> Roster:
    """Read a roster, in a worker process. `wanted` names worksheets, parted by semicolons."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _from_workbook(rulebook, wanted, content)
    if wanted:
        raise Refusal(
            "This file is plain text, so it has no sheets.", "Leave the sheet option out."
        )
    text = decode(_unpacked(content) if content.startswith(b"\x1f\x8b") else content)

    def headings_known(separator: str) -> int:
        return find_header(rulebook, _rows(text, separator, HEADER_WITHIN))[0]

    separator = max(SEPARATORS, key=headings_known)
    grid = _rows(text, separator, MAX_ROWS + 1, strict=True)
    if len(grid) > MAX_ROWS:
        raise BadFile(_TOO_LARGE)
    return roster.read(rulebook, grid)


def _from_workbook(rulebook: Rulebook, wanted: str | None, content: bytes) -> Roster:
    from game.roster.workbook import Workbook

    book = Workbook(content)
    left_out = dict.fromkeys(book.hidden, "hidden")
    names = book.visible
    if wanted:
        every = [*book.visible, *book.hidden]
        parts = [wanted] if wanted in every else filter(str.strip, wanted.split(";"))
        named = [(name, name) for name in every]
        names = list(dict.fromkeys(find(each, named, "sheet") for each in parts))
        left_out = {}
    worksheets: dict[str, Worksheet] = {}
    known: dict[str, int] = {}  # how many of each worksheet's headings are recognised
    for name in names:
        worksheet = book.sheet(name)
        if worksheet is None:
            left_out[name] = "too large"
        elif worksheet.grid:
            worksheets[name] = worksheet
            known[name] = find_header(rulebook, worksheet.grid)[0]
    if not wanted:
        for name in side_sheets(rulebook, list(worksheets.values())):
            left_out[name] = "not of characters"
            del known[name]
    best = max(known.values(), default=0)
    if not best and "too large" in left_out.values():
        raise BadFile(_TOO_LARGE)
    # Beside a real roster, a worksheet whose only known heading is "Name" is of something else.
    left_out |= {name: "no roster" for name, count in known.items() if count < min(best, 2)}
    chosen = [worksheet for name, worksheet in worksheets.items() if name not in left_out]
    parsed = roster.read_sheets(rulebook, chosen or [Worksheet([])])
    parsed.notes[:0] = [
        f"Sheets read: {some_of([each.name for each in chosen])}.",
        *book.notes(chosen),
    ]
    if left_out:
        reasons = some_of([f"{name} ({why})" for name, why in left_out.items()])
        parsed.notes.append(f"Sheets left out: {reasons}. The sheet option picks others.")
    return parsed


def _unpacked(content: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE + 1)
    except (OSError, EOFError, zlib.error):
        raise BadFile("This compressed file is damaged. Export the roster again.") from None
    if len(text) > MAX_FILE:
        raise BadFile(f"This file unpacks to more than {size_text(MAX_FILE)}.")
    return text


def _rows(text: str, separator: str, most: int, *, strict: bool = False) -> Grid:
    lines = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    grid: list[list[str]] = []
    try:
        for cells in islice(lines, most):
            if strict and any(cells[MAX_COLUMNS:]):
                raise BadFile(_TOO_LARGE)
            grid.append(cells[:MAX_COLUMNS])
    except csv.Error as error:
        if strict:
            raise BadFile(
                f"Row {len(grid) + 1} cannot be read ({error}). Check its quotation marks."
            ) from None
    return grid
