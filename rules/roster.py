"""The roster: a grid with one row for each character, read as its owner means it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.cells import MAX_CELL as MAX_CELL
from rules.cells import Cell, guarded, is_blank, mounts_cell, shown, text_of, value_of
from rules.cells import ListedMount as ListedMount
from rules.character import MAX_CHARACTERS, Character
from rules.errors import BadFile, Refusal
from rules.fields import Columns
from rules.frame import Branch, Status
from rules.headers import AFTER_SCORES, Header, Vocabulary
from rules.headers import HEADER_WITHIN as HEADER_WITHIN
from rules.headers import Grid as Grid
from rules.mounts import Mount
from rules.names import MAX_NAME, fold, one_line
from rules.numbers import score_text
from rules.rulebook import Rulebook
from rules.society import level_of

_SUMS = r"(grand |sub-? ?)?totals?|sums?|averages?|avg|mean|median|count|max(imum)?|min(imum)?"
_NO_CHARACTER = re.compile(
    rf"({_SUMS})\W*|(sub-? ?)?totals?\b.*|.* (sub-? ?)?totals?\W*|(notes?|n\.?b\.?)\b.*|.*:",
    re.IGNORECASE,
)
OWN_MARK = "field: "
_ONLY_CHARACTERS_HAVE = ("player", "branch", "rank", "status", "mounts")


@dataclass(frozen=True)
class RosterRow:
    """None is an empty cell, which leaves a sheet as it is."""

    number: int
    name: str
    scores: dict[str, int] = field(default_factory=dict)
    player: str | None = None  # "" makes an NPC
    crowns: int | None = None
    social_points: int | None = None
    branch: Branch | None = None
    rank: str | None = None
    regiment: str | None = None
    status: Status | None = None
    mounts: tuple[ListedMount, ...] | None = None
    player_name: str | None = None  # a person whom the GM has yet to link to a member
    sheet: str = ""  # named only where several are read
    social_level: int | None = None
    others: dict[str, str] = field(default_factory=dict)  # the club's own columns, by title


@dataclass(frozen=True, order=True)
class Problem:
    row: int
    column: str
    text: str
    sheet: str = ""

    def __str__(self) -> str:
        return f"R{place(self.row, self.sheet)[1:]}, column {self.column}: {self.text}"


@dataclass
class Roster:
    ignored: list[str]  # the titles of columns that the rules do not know
    rows: list[RosterRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    names_alone: list[RosterRow] = field(default_factory=list)  # headings, perhaps
    left_out: list[str] = field(default_factory=list)  # titles, totals, notes and spare rows
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    name: str = ""
    merges: Sequence[tuple[range, range]] = ()  # the rows and columns of each merged cell


def place(row: int, sheet: str) -> str:
    return f"row {row}" + f" of “{sheet}”" * bool(sheet)


def write(rulebook: Rulebook, stables: Iterable[tuple[Character, Sequence[Mount]]]) -> Grid:
    stables, has_levels = list(stables), rulebook.society.levels
    titles = Columns(rulebook, (each for each, _ in stables)).titles
    grid = [["name", "player", *rulebook.abilities, *AFTER_SCORES]]
    # A house rule may since have given a field's title to an ability.
    marked = [OWN_MARK * bool(Vocabulary(rulebook).key(each)) + each for each in titles]
    grid[0] += ["social_level"] * has_levels + list(map(guarded, marked))
    for each, mounts in stables:
        grid.append(
            [
                guarded(each.name),
                f"<@{each.player}>" if each.player else "",
                *(score_text(each.scores[key]) for key in rulebook.abilities),
                *(str(each.crowns), str(each.social_points), each.branch),
                *(guarded(each.rank or ""), guarded(each.regiment or ""), each.status),
                mounts_cell(mounts),
                *[str(level_of(rulebook, each))] * has_levels,
                *(guarded((each.fields | each.private_fields).get(title, "")) for title in titles),
            ]
        )
    return grid


def find_header(rulebook: Rulebook, grid: Grid) -> tuple[int, int]:
    """How many columns the likeliest header has that we know, and its index. (0, 0) for none."""
    header = Vocabulary(rulebook).find(grid)
    return (header.known, header.last) if header else (0, 0)


def read(rulebook: Rulebook, grid: Grid) -> Roster:
    return read_sheets(rulebook, [Sheet(grid)])


def read_sheets(rulebook: Rulebook, sheets: Sequence[Sheet]) -> Roster:
    roster = Roster([])
    for sheet in sheets:
        _SheetReader(rulebook, sheet, roster, sheet.name * (len(sheets) > 1)).read()
    count = len(roster.rows) + len(roster.names_alone)
    if count > MAX_CHARACTERS or not (count or roster.problems):
        raise BadFile(f"A roster has 1 to {MAX_CHARACTERS:,} rows, and this has {count:,}.")
    by_name: dict[str, RosterRow] = {}
    fuller = {fold(row.name) for row in roster.rows}
    for row in roster.rows + [row for row in roster.names_alone if fold(row.name) in fuller]:
        first = by_name.setdefault(fold(row.name), row)
        if first is not row and (joined := first.sheet != row.sheet and _joined(first, row)):
            by_name[fold(row.name)] = joined
        elif first is not row:
            text = f"{row.name} is in {place(first.number, first.sheet)} too. Keep one."
            roster.problems.append(Problem(row.number, "name", text, row.sheet))
    roster.rows = list(by_name.values())
    alone = {fold(row.name): row for row in roster.names_alone}
    roster.names_alone = [row for key, row in alone.items() if key not in by_name]
    return roster


def _joined(first: RosterRow, second: RosterRow) -> RosterRow | None:
    """Two sheets may tell different things of one character, but not contradict each other."""
    values: dict[str, Any] = {}
    for key, new in vars(second).items():
        old = getattr(first, key)
        if isinstance(new, dict) and old | new == new | old:
            values[key] = old | new
        elif old is None:
            values[key] = new
        elif new not in (None, old) and key not in ("number", "name", "sheet"):
            return None
    return replace(first, **values)


class _SheetReader:
    def __init__(self, rulebook: Rulebook, sheet: Sheet, roster: Roster, label: str) -> None:
        self.rulebook, self.sheet, self.roster, self.label = rulebook, sheet, roster, label
        self.vocabulary = Vocabulary(rulebook)
        self.decimal_mark = ""

    def read(self) -> None:
        body = self._body()
        last_named = max(
            (at for at, header, cells in body if self._is_character(header, cells)), default=-1
        )
        has_values = any(
            self._is_character(header, cells) and _filled(cells) > 1 for _, header, cells in body
        )
        self._note_decimal_mark(body)
        for index, header, cells in body:
            name = shown(_name(header, cells))
            is_spare = index > last_named or not _has_known(header, cells)
            if not self._is_character(header, cells) if name else is_spare:
                self._leave_out(index, cells)
            elif row := self._row(index + 1, header, cells):
                is_alone = has_values and _filled(cells) == 1
                (self.roster.names_alone if is_alone else self.roster.rows).append(row)

    def _body(self) -> list[tuple[int, Header, list[Cell]]]:
        """Each row that is not empty, with the header above it."""
        grid = self.sheet.grid
        header = self.vocabulary.find(grid)
        if header is None:
            raise BadFile(
                f"I found no header in the first {HEADER_WITHIN} rows. The roster needs a column "
                "headed “name”: see /campaign export for an example."
            )
        for index, cells in enumerate(grid[: header.first]):
            if _filled(cells) and not shown(cells[0]).startswith("sep="):
                self._leave_out(index, cells)
        rows, body = self._unmerged(header), []
        self._adopt(header)
        for index in range(header.last + 1, len(rows)):
            cells = rows[index]
            if any(
                isinstance(each, str) and self.vocabulary.key(each[:30]) == "name" for each in cells
            ):
                again = self.vocabulary.at(rows, index)
                if again.known >= max(min(2, header.known), _filled(cells) / 2):
                    header = self._adopt(again)
                    continue
            if _filled(cells):
                body.append((index, header, cells))
        return body

    def _adopt(self, header: Header) -> Header:
        if header.repeated:
            where = "R" + place(header.last + 1, self.label)[1:]
            raise BadFile(f"{where} has two columns for {header.repeated[0]}. Keep one.")
        for title, key in zip(header.titles, header.keys, strict=True):
            if title and not key:
                self._ignore(title)
        return header

    def _unmerged(self, header: Header) -> list[list[Cell]]:
        """A merged name makes its rows one character, and one merged across is a heading."""
        rows, name = [list(cells) for cells in self.sheet.grid], header.keys.index("name")
        for down, across in self.sheet.merges:
            if down[0] <= header.last or name not in across or down[0] >= len(rows):
                continue
            first, rest = rows[down[0]], rows[down[0] + 1 : down[-1] + 1]
            if len(across) > 1 and _filled(first[across[-1] + 1 :]) == 0:
                self._leave_out(down[0], first)
                first.clear()
            for column in across[1:] if across[0] == name and first else ():
                first[column : column + 1] = [""]
            for cells in rest:
                _gather(first, cells)
                cells.clear()
        return rows

    def _is_character(self, header: Header, cells: Sequence[Cell]) -> bool:
        name = shown(_name(header, cells))
        if any(
            key in _ONLY_CHARACTERS_HAVE and not is_blank(cell)
            for key, cell in zip(header.keys, cells, strict=False)
        ):
            return bool(name)
        is_prose = _filled(cells) == 1 and (len(name) > MAX_NAME or not fold(name))
        return bool(name) and not is_prose and not _NO_CHARACTER.fullmatch(name)

    def _note_decimal_mark(self, body: list[tuple[int, Header, list[Cell]]]) -> None:
        for _, header, cells in body:
            for key, cell in zip(header.keys, cells, strict=False):
                if key in self.rulebook.abilities and isinstance(cell, str):
                    self.decimal_mark = next((m for m in ".," if m in cell), self.decimal_mark)

    def _row(self, number: int, header: Header, cells: Sequence[Cell]) -> RosterRow | None:
        if _filled(cells[len(header.keys) :]):
            advice = "put quotation marks around any value that holds the separator, like “5,9”."
            self._blame(
                number,
                str(len(header.keys) + 1),
                f"there are more cells than the header has; {advice}",
            )
            return None
        values: dict[str, Any] = {"others": {}}
        for column, (key, title) in enumerate(zip(header.keys, header.titles, strict=True)):
            cell = cells[column] if column < len(cells) else ""
            try:
                if key and (key == "name" or not is_blank(cell)):
                    values[key] = value_of(key, cell, self.decimal_mark)
                elif title and not key and cell != "":
                    values["others"][title] = one_line(text_of(cell))
                elif not is_blank(cell):
                    self._ignore(f"column {column + 1}")
            except Refusal as refusal:
                if key:
                    self._blame(number, key, str(refusal))
                else:
                    self._leave_out(number - 1, [f"only its {title}"])
        scores = {key: score for key in self.rulebook.abilities if (score := values.pop(key, None))}
        if values.get("player") and not values["player"].isdigit():
            values["player_name"] = values.pop("player")
        return (
            RosterRow(number, scores=scores, sheet=self.label, **values)
            if "name" in values
            else None
        )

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
    return sum(not is_blank(cell) for cell in cells)


def _has_known(header: Header, cells: Sequence[Cell]) -> bool:
    """A formula that is filled down a spare row gives nought."""
    pairs = zip(header.keys, cells, strict=False)
    return any(key and not is_blank(cell) and shown(cell) != "0" for key, cell in pairs)


def _gather(first: list[Cell], more: Sequence[Cell]) -> None:
    """Put a further row's cells under the first's, as lines."""
    for column, (old, new) in enumerate(zip(first, more, strict=False)):
        if not is_blank(new) and new != old:
            first[column] = new if is_blank(old) else f"{shown(old)}\n{shown(new)}"
