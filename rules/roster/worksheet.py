"""Reading one worksheet of a roster: telling its characters from headings, totals and notes."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any, get_args

from rules.book.rulebook import Rulebook
from rules.errors import BadFile, Refusal
from rules.frame import Status
from rules.names import MAX_NAME, fold, one_line, some_of
from rules.roster.cells import Cell, Unreadable, is_blank, shown, text_of, value_of
from rules.roster.columns import CHOICES, holds_figures, settled
from rules.roster.headers import HEADER_WITHIN, Header, Vocabulary
from rules.roster.rows import Problem, Roster, RosterRow, Worksheet, place

_NO_CHARACTER = re.compile(
    r"((grand |sub-? ?)?totals?|sums?|averages?|avg|median|m(ax|in)imum|highest|lowest"
    r"|(last )?(updated?|revised|edited|modified)|(correct )?as (of|at)"
    r"|(compiled|prepared|kept|maintained) by"
    r"|notes?|n\.?b)\b.*|.* (sub-? ?)?totals?\W*|.*:",
    re.IGNORECASE,
)
_DOUBTFUL = ("max", "min", "mean", "count")  # a name, or a row of figures
_PHRASE = re.compile(r"[^\W\d]{2}\W* [^\W\d]{2}")

_Body = list[tuple[int, Header, list[Cell]]]  # each row with its index and its header


class SheetReader:
    def __init__(self, rulebook: Rulebook, sheet: Worksheet, roster: Roster, label: str) -> None:
        self.rulebook = rulebook
        self.sheet = sheet
        self.roster = roster
        self.label = label
        self.vocabulary = Vocabulary(rulebook)
        self.decimal_mark = ""

    def read(self) -> None:
        body = self._with_settled_columns(self._without_footer(self._body()))
        last_named = max(
            (at for at, header, cells in body if self._is_character(header, cells)), default=-1
        )
        has_values = any(
            self._is_character(header, cells) and _filled(cells) > 1 for _, header, cells in body
        )
        self._note_decimal_mark(body)
        for index, header, cells in body:
            name = fold(shown(_name(header, cells)))
            if name:
                is_left_out = not self._is_character(header, cells)
            else:
                is_left_out = index > last_named or not _has_figures(header, cells)
            if is_left_out:
                self._leave_out(index, cells)
            elif row := self._row(index + 1, header, cells):
                is_doubtful = name in _DOUBTFUL and not row.status
                if has_values and (_filled(cells) == 1 or is_doubtful):
                    self.roster.names_alone.append(row)
                else:
                    self.roster.rows.append(row)

    def _body(self) -> _Body:
        """Each row that is not empty, with the header above it."""
        grid = self.sheet.grid
        header = self.vocabulary.find(grid)
        if header is None and {_filled(cells) for cells in grid} - {0} == {1}:
            column = next(
                at for cells in grid for at, cell in enumerate(cells) if not is_blank(cell)
            )
            titles = [""] * column + ["name"]
            header = Header(
                first=0, last=-1, titles=titles, keys=[title or None for title in titles]
            )
            self.roster.notes.append("There is no header, so each row is taken for a name.")
        if header is None:
            raise BadFile(
                f"I found no header in the first {HEADER_WITHIN} rows. The roster needs a column "
                "headed “name”: see /campaign export for an example."
            )
        self._require_across(header)
        for index, cells in enumerate(grid[: header.first]):
            if _filled(cells) and not shown(cells[0]).startswith("sep="):
                self._leave_out(index, cells)
        rows = self._unmerged(header)
        body = []
        self._require_one_name(header)
        for index in range(header.last + 1, len(rows)):
            cells = rows[index]
            texts = (cell for cell in cells if isinstance(cell, str))
            if any(self.vocabulary.key(text[:30]) == "name" for text in texts):
                again = self.vocabulary.at(rows, index)
                if again.known >= max(min(2, header.known), _filled(cells) / 2):
                    self._require_one_name(again)
                    header = again
                    continue
            if _filled(cells):
                body.append((index, header, cells))
        return body

    def _require_one_name(self, header: Header) -> None:
        if "name" in header.repeated:
            where = place(header.last + 1, self.label, "Row")
            raise BadFile(f"{where} has two columns for name. Keep one.")

    def _require_across(self, header: Header) -> None:
        """Refuse a worksheet whose headings run down the page, as they would become characters."""
        if header.known > 1 or _filled(header.titles) == 1:
            return
        names = [shown(_name(header, cells)) for cells in self.sheet.grid]
        names = [name for name in names if name and self.vocabulary.key(name) != "name"]
        headings = [
            name for name in names if self.vocabulary.key(name) or self.vocabulary.guess(name)
        ]
        if headings and len(headings) >= min(2, len(names) / 2):
            where = f"“{self.label}”" if self.label else "this file"
            raise BadFile(
                f"The headings of {where} run down the page: {some_of(headings, 3)}. "
                "A roster has them across the top, and a row for each character. Copy the cells, "
                "and paste them transposed into a new worksheet."
            )

    def _without_footer(self, body: _Body) -> _Body:
        """Leave out the last rows, if they have only a remark where those above have figures."""
        last = max(
            (
                at
                for at, header, cells in body
                if any(re.match(r"\W*\d", text) for text in self._figure_cells(header, cells))
            ),
            default=len(self.sheet.grid),
        )
        kept = []
        for index, header, cells in body:
            texts = self._figure_cells(header, cells)
            if index > last and any(_PHRASE.search(text) for text in texts):
                self._leave_out(index, cells)
            else:
                kept.append((index, header, cells))
        return kept

    def _figure_cells(self, header: Header, cells: Sequence[Cell]) -> list[str]:
        return [
            shown(cell)
            for key, cell in zip(header.keys, cells, strict=False)
            if holds_figures(self.rulebook, key) and not isinstance(cell, Unreadable)
        ]

    def _with_settled_columns(self, body: _Body) -> _Body:
        result = []
        for header, group in groupby(body, key=lambda each: each[1]):
            block = list(group)
            rows = [cells for _, _, cells in block if self._is_character(header, cells)]
            final, notes = settled(self.rulebook, header, rows)
            self.roster.notes += [note for note in notes if note not in self.roster.notes]
            for title, key in zip(final.titles, final.keys, strict=True):
                if title and not key:
                    self._ignore(title)
            result += [(index, final, cells) for index, _, cells in block]
        return result

    def _unmerged(self, header: Header) -> list[list[Cell]]:
        """A merged name makes its rows one character, and one merged across is a heading."""
        rows = [list(cells) for cells in self.sheet.grid]
        name_column = header.keys.index("name")
        for down, across in self.sheet.merges:
            top = down[0]
            if top <= header.last or name_column not in across or top >= len(rows):
                continue
            first = rows[top]
            rest = rows[top + 1 : down[-1] + 1]
            is_heading = len(across) > 1 and _filled(first[across[-1] + 1 :]) == 0
            if is_heading:
                self._leave_out(top, first)
                first.clear()
            if first and across[0] == name_column:
                for column in across[1:]:
                    first[column : column + 1] = [""]  # a slice, as the row may be shorter
            for cells in rest:
                _gather(first, cells)
                cells.clear()
        return rows

    def _is_character(self, header: Header, cells: Sequence[Cell]) -> bool:
        name = shown(_name(header, cells))
        # An export gives everybody a status, so that a character may be called Total.
        if any(
            key == "status" and fold(shown(cell)) in get_args(Status)
            for key, cell in zip(header.keys, cells, strict=False)
        ):
            return bool(name)
        is_prose = _filled(cells) == 1 and (len(name) > MAX_NAME or not fold(name))
        return bool(name) and not is_prose and not _NO_CHARACTER.fullmatch(name)

    def _note_decimal_mark(self, body: _Body) -> None:
        for _, header, cells in body:
            for key, cell in zip(header.keys, cells, strict=False):
                if key in self.rulebook.abilities and isinstance(cell, str):
                    marks = [mark for mark in ".," if mark in cell]
                    if marks:
                        self.decimal_mark = marks[0]

    def _row(self, number: int, header: Header, cells: Sequence[Cell]) -> RosterRow | None:
        if _filled(cells[len(header.keys) :]):
            advice = "put quotation marks around any value that holds the separator, like “5,9”."
            self._blame(
                number,
                str(len(header.keys) + 1),
                f"there are more cells than the header has; {advice}",
            )
            return None
        values = self._values(number, header, cells)
        scores = {key: score for key in self.rulebook.abilities if (score := values.pop(key, None))}
        if values.get("player") and not values["player"].isdigit():
            values["player_name"] = values.pop("player")
        if "name" not in values:
            return None
        return RosterRow(number, scores=scores, sheet=self.label, **values)

    def _values(self, number: int, header: Header, cells: Sequence[Cell]) -> dict[str, Any]:
        """Read a row's cells by their columns' keys, and note those that cannot be read."""
        values: dict[str, Any] = {"others": {}}
        for column, (key, title) in enumerate(zip(header.keys, header.titles, strict=True)):
            cell = cells[column] if column < len(cells) else ""
            choice = header.partly_read.get(column)
            if choice and fold(shown(cell)) in CHOICES[choice]:
                values.setdefault(choice, fold(shown(cell)))
            try:
                if key and (key == "name" or not is_blank(cell)):
                    values[key] = value_of(key, cell, self.decimal_mark)
                elif title and not key and isinstance(cell, Unreadable) and cell.text:
                    values["others"][title] = cell.text
                elif title and not key and cell != "":
                    values["others"][title] = one_line(text_of(cell))
                elif not is_blank(cell):
                    self._ignore(f"column {column + 1}")
            except Refusal as refusal:
                if key:
                    self._blame(number, key, str(refusal))
                else:
                    self.roster.notes.append(
                        f"{title} is passed over in {place(number, self.label)}: {refusal.cause}"
                    )
        return values

    def _blame(self, number: int, column: str, text: str) -> None:
        self.roster.problems.append(Problem(number, column, text, self.label))

    def _ignore(self, title: str) -> None:
        if title not in self.roster.ignored:
            self.roster.ignored.append(title)

    def _leave_out(self, index: int, cells: Sequence[Cell]) -> None:
        words = next((one_line(each)[:30] for each in cells if isinstance(each, str) and each), "")
        self.roster.left_out.append(f"{place(index + 1, self.label)} ({words or 'no name'})")


def _name(header: Header, cells: Sequence[Cell]) -> Cell:
    column = header.keys.index("name")
    return cells[column] if column < len(cells) else ""


def _filled(cells: Sequence[Cell]) -> int:
    """Count the cells that hold something. A lone dash is nothing."""
    return len([cell for cell in cells if not is_blank(cell) and shown(cell).strip("-–— ")])


def _has_figures(header: Header, cells: Sequence[Cell]) -> bool:
    """Tell whether a row with no name holds a character's figures.

    A spare row's formulas give nought, and a subtotal says what it is.
    """
    texts = [(key, shown(cell)) for key, cell in zip(header.keys, cells, strict=False)]
    is_total = any(_NO_CHARACTER.fullmatch(text) for _, text in texts)
    return not is_total and any(key and re.search("[1-9]", text) for key, text in texts)


def _gather(first: list[Cell], more: Sequence[Cell]) -> None:
    """Put a further row's cells under the first's, as lines."""
    for column, (old, new) in enumerate(zip(first, more, strict=False)):
        if not is_blank(new) and new != old:
            first[column] = new if is_blank(old) else f"{shown(old)}\n{shown(new)}"
