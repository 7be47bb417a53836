"""The roster: a grid with one row for each character, read as its owner means it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rules.book.rulebook import Rulebook
from rules.characters.character import MAX_CHARACTERS, Character
from rules.characters.society import level_of
from rules.errors import BadFile
from rules.names import fold
from rules.numbers import score_text
from rules.positions.positions import held
from rules.roster.cells import guarded, mounts_cell, positions_cell
from rules.roster.headers import AFTER_SCORES, OWN_MARK, Grid, Vocabulary
from rules.roster.own_columns import Columns
from rules.roster.rows import Problem, Roster, RosterRow, Worksheet, place
from rules.roster.worksheet import SheetReader
from rules.stable.mounts import Mount


def write(rulebook: Rulebook, stables: Iterable[tuple[Character, Sequence[Mount]]]) -> Grid:
    stables = list(stables)
    titles = Columns(rulebook, (character for character, _ in stables)).titles
    header = ["name", "player", *rulebook.abilities, *AFTER_SCORES]
    if rulebook.society.levels:
        header.append("social_level")
    if rulebook.positions:
        header.append("positions")
    if rulebook.characters.debts:
        header.append("debt")
    vocabulary = Vocabulary(rulebook)
    for title in titles:
        # A house rule may since have given a field's title to an ability.
        mark = OWN_MARK if vocabulary.key(title) else ""
        header.append(guarded(mark + title))
    rows = [_row(rulebook, character, mounts, titles) for character, mounts in stables]
    return [header, *rows]


def _row(
    rulebook: Rulebook, character: Character, mounts: Sequence[Mount], titles: Sequence[str]
) -> list[str]:
    player = f"<@{character.player}>" if character.player else guarded(character.player_name or "")
    scores = [score_text(character.scores[key]) for key in rulebook.abilities]
    row = [
        guarded(character.name),
        player,
        *scores,
        str(character.crowns),
        str(character.social_points),
        character.branch,
        guarded(character.rank or ""),
        guarded(character.regiment or ""),
        character.status,
        mounts_cell(mounts),
    ]
    if rulebook.society.levels:
        row.append(str(level_of(rulebook, character)))
    if rulebook.positions:
        names = {key: each.name for key, each in held(rulebook, character).items()}
        row.append(positions_cell(names))
    if rulebook.characters.debts:
        row.append(str(character.debt))
    fields = character.fields | character.private_fields
    return row + [guarded(fields.get(title, "")) for title in titles]


def find_header(rulebook: Rulebook, grid: Grid) -> tuple[int, int]:
    """How many columns the likeliest header has that we know, and its index. (0, 0) for none."""
    header = Vocabulary(rulebook).find(grid)
    return (header.known, header.last) if header else (0, 0)


def read(rulebook: Rulebook, grid: Grid) -> Roster:
    return read_sheets(rulebook, [Worksheet(grid)])


def read_sheets(rulebook: Rulebook, sheets: Sequence[Worksheet]) -> Roster:
    roster = Roster([])
    for worksheet in sheets:
        label = worksheet.name if len(sheets) > 1 else ""
        SheetReader(rulebook, worksheet, roster, label).read()
    count = len(roster.rows) + len(roster.names_alone)
    if count > MAX_CHARACTERS or not (count or roster.problems):
        raise BadFile(f"A roster has 1 to {MAX_CHARACTERS:,} rows, and this has {count:,}.")
    by_name: dict[str, RosterRow] = {}
    with_values = {fold(row.name) for row in roster.rows}
    named_again = [row for row in roster.names_alone if fold(row.name) in with_values]
    for row in roster.rows + named_again:
        first = by_name.setdefault(fold(row.name), row)
        if first is row:
            continue
        joined = _joined(first, row) if first.sheet != row.sheet else None
        if joined:
            by_name[fold(row.name)] = joined
        else:
            text = f"{row.name} is in {place(first.number, first.sheet)} too. Keep one."
            roster.problems.append(Problem(row.number, "name", text, row.sheet))
    roster.rows = list(by_name.values())
    alone = {fold(row.name): row for row in roster.names_alone}
    roster.names_alone = [row for key, row in alone.items() if key not in by_name]
    return roster


def _joined(first: RosterRow, second: RosterRow) -> RosterRow | None:
    """Join two worksheets' rows for one character, unless they contradict each other."""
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
