"""Reading one worksheet of a roster: telling its characters from headings, totals and notes."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from rules.book.rulebook import Rulebook
from rules.errors import Refusal
from rules.names import MAX_NAME, capitalised, fold, one_line
from rules.roster import words
from rules.roster.cells import (
    AMOUNTS,
    Cell,
    Unreadable,
    brief,
    filled,
    is_blank,
    is_error,
    is_figure,
    is_unknown,
    shown,
    text_of,
    value_of,
)
from rules.roster.columns import Column, settled
from rules.roster.headers import NO_HEADER, Header, Vocabulary
from rules.roster.rows import Problem, Roster, RosterRow, Worksheet, place

_TOTAL = re.compile(
    r"((.* )?(sub-? ?)?totals?|totals? (of |for |\().*|sum|average|avg|median"
    r"|m(ax|in)imum|highest|lowest|gesamt|summe|somme|suma|totale|totaal|итого)\W*",
    re.IGNORECASE,
)
_REMARK = re.compile(r"((last )?updated|as (of|at)|\w+ed by|notes?|n\.?b)\b.*|.*:", re.IGNORECASE)

_ROW = {"character": "A character", "out": "Left out"}
_HEADING = {
    "character": "A character",
    "out": "Left out: those below are alive",
    "dead": "Left out: those below are dead",
    "retired": "Left out: those below are retired",
}
_HEADERS_OFFERED = 15

_Rows = list[tuple[int, list[Cell]]]  # each with its number


class SheetReader:
    def __init__(
        self, rulebook: Rulebook, fields: Collection[str], roster: Roster, label: str
    ) -> None:
        self.rulebook = rulebook
        self.fields = fields
        self.roster = roster
        self.label = label
        self.vocabulary = Vocabulary(rulebook)
        self.figures = {*rulebook.abilities, *AMOUNTS}
        self.skipped = {
            (each.row, each.column) for each in roster.source.skipped if each.sheet == label
        }
        self.decimal_mark = ""
        self.columns: list[Column] = []
        self.sheet_choice: str | None = None
        self.heading: str | None = None  # the key of the choice that rules the rows below it
        self.doubts: list[str] = []  # the headings that must be answered if a living row follows

    def read(self, sheet: Worksheet, choice: str | None) -> None:
        """`choice` is the key of the worksheet's own, which rules its rows as a heading does."""
        if choice and words.GONE.search(sheet.name):
            self.doubts.append(choice)
        self.sheet_choice = choice
        header = self._header(sheet)
        for index, cells in enumerate(sheet.grid[: max(header.first, 0)]):
            if filled(cells) and not shown(cells[0]).startswith("sep="):
                self._is_character(index + 1, filled(cells)[0], "out", is_heading=True, can=False)
        self._read_tables(sheet, header)

    def _header(self, sheet: Worksheet) -> Header:
        header = self.vocabulary.find(sheet.grid)
        options = {"-1": "There is no header"}
        for index, cells in enumerate(sheet.grid[: max(header.last + 1, _HEADERS_OFFERED)]):
            if filled(cells) and index > header.last - _HEADERS_OFFERED:
                options[str(index)] = f"Row {index + 1} ({brief(', '.join(filled(cells)))})"
        subject = f"The header of “{brief(self.label)}”" if self.label else "The header"
        chosen = int(
            self.roster.settle(f"header {self.label}", subject, options, str(header.last)) or -1
        )
        if chosen < 0:
            self.roster.tell("No header, so every row is read", self.label or "this file")
            return NO_HEADER
        return header if chosen == header.last else self.vocabulary.at(sheet.grid, chosen)

    def _read_tables(self, sheet: Worksheet, header: Header) -> None:
        """A header that differs from the last begins another table."""
        rows: _Rows = []
        for index in range(header.last + 1, len(sheet.grid)):
            cells = sheet.grid[index]
            texts = filled(cells)
            if any(self.vocabulary.key(text[:30]) == "name" for text in texts[:10]):
                again = self.vocabulary.at(sheet.grid, index)
                if again.known >= max(min(2, header.known), len(texts) / 2):
                    if again.titles != header.titles:
                        self._read_table(sheet, header, rows)
                        header, rows = again, []
                    continue
            if texts:
                rows.append((index + 1, list(cells)))
        self._read_table(sheet, header, rows)

    def _read_table(self, sheet: Worksheet, header: Header, rows: _Rows) -> None:
        if not rows:
            return
        # A heading that is merged across the table says nothing of its columns.
        plain = [cells for _, cells in rows if len(set(filled(cells))) > 1]
        sample = plain or [cells for _, cells in rows]
        self.columns = settled(
            self.rulebook, self.fields, self.roster, header=header, rows=sample, sheet=self.label
        )
        if not self.columns:
            return
        keys = [each.key for each in self.columns]
        at = keys.index("name")
        for _, cells in rows:
            cells += [""] * (len(keys) - len(cells))
            for key, cell in zip(keys, cells, strict=False):
                if key in self.rulebook.abilities and isinstance(cell, str) and is_figure(cell):
                    self.decimal_mark = next((m for m in ".," if m in cell), self.decimal_mark)
        _unmerge(sheet, dict(rows), at)
        self._read_rows(header, rows, at, has_full_rows=bool(plain))

    def _read_rows(self, header: Header, rows: _Rows, at: int, *, has_full_rows: bool) -> None:
        """`at` is the column of names."""
        last_named = max(
            (number for number, cells in rows if filled(cells[at : at + 1])), default=0
        )
        figured = [number for number, cells in rows if any(map(is_figure, cells))]
        last_figured = max(figured, default=last_named)
        for number, cells in rows:
            if not (texts := filled(cells)):
                continue
            name = shown(cells[at]) if fold(shown(cells[at])) else ""
            is_alone = len(set(texts)) == 1 and (
                (has_full_rows or len(name) > MAX_NAME) if name else not is_figure(texts[0])
            )
            is_spare = not name and (is_alone or number > last_named)
            proposal = "out"
            if not (is_alone or is_spare):
                proposal = self._proposal(name, cells, is_footer=number > last_figured)
            can = bool(name) or proposal == "character"
            is_gone = words.GONE.fullmatch(name.lower().removeprefix("the ").rstrip(":"))
            is_heading = is_alone or bool(is_gone and not any(map(is_figure, texts)))
            if not self._is_character(
                number, name or texts[0], proposal, is_heading=is_heading, can=can
            ):
                continue
            if header.titles and filled(cells[len(header.titles) :]):
                advice = "Put quotation marks around any value that holds the separator."
                self._blame(number, "", f"there are more cells than the header has. {advice}")
            else:
                self._read_row(number, cells)

    def _proposal(self, name: str, cells: Sequence[Cell], *, is_footer: bool) -> str:
        """A row with figures is a character, unless it calls itself a total."""
        if name and self._has_plain_status(cells):
            return "character"
        pairs = [(each.key, shown(cell)) for each, cell in zip(self.columns, cells, strict=False)]
        figures = [text for key, text in pairs if key in self.figures]
        if not name:
            is_total = any(_TOTAL.fullmatch(text) for _, text in pairs)
            is_out = is_total or not any(key and re.search("[1-9]", text) for key, text in pairs)
        elif any(map(is_figure, figures)):
            first, _, rest = name.partition(" ")
            is_of_column = self.vocabulary.key(rest) or self.vocabulary.guess(rest)
            is_out = bool(_TOTAL.fullmatch(first if is_of_column else name))  # "Average purse"
        else:
            has_prose = is_footer and any(" " in text for text in figures)
            has_prose = has_prose and not any(map(is_error, cells))
            is_out = has_prose or bool(_TOTAL.fullmatch(name) or _REMARK.fullmatch(name))
        return "out" if is_out else "character"

    def _is_character(
        self, number: int, text: str, proposal: str, *, is_heading: bool, can: bool
    ) -> bool:
        """Settle what a row is. `can` is false of one that has no name to be a character by."""
        key = f"row {self.label}/{number}"
        where = f"{place(number, brief(self.label))} ({brief(text)})"
        if {(number, "name"), (number, "")} & self.skipped:
            self.roster.tell("Rows left out", where)
            return False
        options = dict(_HEADING if is_heading else _ROW)
        if not can:
            del options["character"]
        # Under a heading of the dead, another may end them or only divide them.
        is_in_doubt = is_heading and (words.GONE.search(text) or self._ruled(self.heading))
        is_open = is_in_doubt and proposal == "character"
        chosen = self.roster.settle(key, capitalised(where), options, None if is_open else proposal)
        if chosen == "character":
            return True
        self.roster.tell("Rows left out", where)
        if is_heading:
            self.heading = key
        if is_in_doubt:
            self.doubts.append(key)
        return False

    def _ruled(self, key: str | None) -> str | None:
        """Return the status that a heading or a worksheet gives its rows, if any."""
        chosen = self.roster.choices[key].chosen if key else None
        return chosen if chosen in ("dead", "retired") else None

    def _status(self, stated: str | None, cells: Sequence[Cell]) -> str | None:
        """Nobody is taken for alive while a heading or a cell may say otherwise."""
        if stated in ("dead", "retired"):
            return stated
        while self.doubts:
            key = self.doubts.pop()
            choice = self.roster.choices[key]
            self.roster.settle(key, choice.subject, choice.options, None)
        if status := self._ruled(self.heading) or self._ruled(self.sheet_choice):
            return status
        if self._has_plain_status(cells):
            return stated
        for column, cell in zip(self.columns, cells, strict=False):
            if column.key or not (column.is_answered or is_blank(cell)):
                sign = words.sign_of_death(column.key, column.title, shown(cell))
                if sign:
                    return words.asked(
                        self.rulebook, self.roster, "status", column.title, sign, proposal=None
                    )
        return stated

    def _has_plain_status(self, cells: Sequence[Cell]) -> bool:
        """An export gives everybody one, and is taken at its word whatever else the row says."""
        return any(
            column.key == "status" and fold(shown(cell)) in words.STATUSES
            for column, cell in zip(self.columns, cells, strict=False)
        )

    def _read_row(self, number: int, cells: Sequence[Cell]) -> None:
        values: dict[str, Any] = {"others": {}}
        for column, cell in zip(self.columns, cells, strict=False):
            try:
                if column.key:
                    values[column.key] = self._value(number, column.key, column.title, cell)
                elif column.field and isinstance(cell, Unreadable) and cell.text:
                    values["others"][column.field] = cell.text
                elif column.field and cell != "":
                    values["others"][column.field] = one_line(text_of(cell))
            except Refusal as refusal:
                if column.key:
                    self._blame(number, column.key, str(refusal))
                else:
                    self.roster.tell("Passed over", self._cell(number, column.title))
        scores = {key: score for key in self.rulebook.abilities if (score := values.pop(key, None))}
        if values.get("player") and not values["player"].isdigit():
            values["player_name"] = values.pop("player")
        if values.get("name"):
            values["status"] = self._status(values.get("status"), cells)
            self.roster.rows.append(RosterRow(number, scores=scores, sheet=self.label, **values))

    def _value(self, number: int, key: str, title: str, cell: Cell) -> Any:
        if key == "name":
            return value_of(key, cell)
        if (number, key) in self.skipped:
            self.roster.tell("Passed over", self._cell(number, title))
        elif is_unknown(cell) and (key != "status" or shown(cell).lower() == "n/a"):
            self.roster.tell(f"“{brief(shown(cell))}” counts as empty", self._cell(number, title))
        elif key in words.WORD_COLUMNS:  # where an unticked box, or a date, is a word too
            has_year = key == "status" and re.search(r"\d{4}", shown(cell))
            word = "a date" if has_year else text_of(cell)
            word = "a question mark" if word.startswith("?") else one_line(word)
            return words.read(self.rulebook, self.roster, key, title, word)
        elif not is_blank(cell):
            return value_of(key, cell, self.decimal_mark)
        elif key in self.figures:
            self.roster.tell("Empty cells", self._cell(number, title))
        return None

    def _cell(self, number: int, title: str) -> str:
        return f"{brief(title)} in {place(number, brief(self.label))}"

    def _blame(self, number: int, column: str, text: str) -> None:
        self.roster.problems.append(Problem(number, column, text, self.label))


def _unmerge(sheet: Worksheet, rows: dict[int, list[Cell]], names: int) -> None:
    """Make one character of the rows that a merged name spans, with their cells as lines."""
    for top, left, bottom, right in sheet.merges:
        first = rows.get(top + 1)
        if not first or not left <= names <= right:
            continue
        if left == names:
            first[left + 1 : right + 1] = [""] * (right - left)
        for number in range(top + 2, bottom + 2):
            more = rows.get(number, [])
            for column, (old, new) in enumerate(zip(first, more, strict=False)):
                if not is_blank(new) and new != old:
                    first[column] = new if is_blank(old) else f"{shown(old)}\n{shown(new)}"
            more.clear()
