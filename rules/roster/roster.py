"""The roster: a grid with one row for each character, read as its owner means it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from rules.book.rulebook import Rulebook
from rules.characters.character import MAX_CHARACTERS, Character
from rules.characters.society import level_of
from rules.errors import BadFile
from rules.names import fold
from rules.numbers import score_text
from rules.positions.positions import held
from rules.roster.cells import brief, filled, guarded, mounts_cell, positions_cell
from rules.roster.headers import AFTER_SCORES, OWN_MARK, Grid, Header, Vocabulary
from rules.roster.own_columns import Columns
from rules.roster.rows import Problem, Roster, RosterRow, Source, Worksheet, place
from rules.roster.words import GONE
from rules.roster.worksheet import SheetReader
from rules.stable.mounts import Mount

_SHEET = {
    "read": "Read it as it stands",
    "dead": "Read it: they are dead",
    "retired": "Read it: they are retired",
    "out": "Left out",
}
_THINGS = re.compile(
    r"\b(horses|stables?|regiments|units|ships|prices?|races|breed|species|owner|colonel)\b",
    re.IGNORECASE,
)


def write(rulebook: Rulebook, stables: Sequence[tuple[Character, Sequence[Mount]]]) -> Grid:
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
    # The first mount listed becomes the usual one wherever the roster is imported.
    usual_first = sorted(mounts, key=lambda mount: mount.id != character.usual_mount)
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
        mounts_cell(usual_first),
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


def read(rulebook: Rulebook, source: Source, fields: Collection[str] = ()) -> Roster:
    """Read a file as its owner has said, or else as seems likeliest.

    `fields` are the folded titles of those that the campaign has.
    """
    roster = Roster(source)
    proposals = _proposals(rulebook, source.sheets)
    for sheet, proposal in zip(source.sheets, proposals, strict=True):
        key = None
        if sheet.name:
            key = f"sheet {sheet.name}"
            if roster.settle(key, f"Sheet “{brief(sheet.name)}”", _SHEET, proposal) == "out":
                roster.tell("Sheets left out", sheet.name + " (hidden)" * sheet.is_hidden)
                continue
            roster.tell("Sheets read", sheet.name)
        for note in sheet.notes:
            roster.tell("Note", note)
        label = sheet.name if len(source.sheets) > 1 else ""
        SheetReader(rulebook, fields, roster, label).read(sheet, key)
    if len(roster.rows) > MAX_CHARACTERS or not any(
        key.startswith(("column", "sheet")) for key in roster.choices
    ):
        count = len(roster.rows)
        raise BadFile(f"A roster has 1 to {MAX_CHARACTERS:,} rows, and this has {count:,}.")
    by_name: dict[str, RosterRow] = {}
    for row in roster.rows:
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
    return roster


def _proposals(rulebook: Rulebook, sheets: Sequence[Worksheet]) -> list[str]:
    """Propose to read each visible worksheet, unless another is more plainly of characters."""
    vocabulary = Vocabulary(rulebook)
    headers = [vocabulary.find(sheet.grid) for sheet in sheets]
    things = {fold(name) for name in rulebook.regiments}
    for sheet, header in zip(sheets, headers, strict=True):
        things |= _column(sheet, header, "regiment") | _column(sheet, header, "mounts")
    merits = []
    for sheet, header in zip(sheets, headers, strict=True):
        names = _column(sheet, header, "name")
        is_of_things = len(names & things) > len(names) / 2 or (
            _THINGS.search(" ".join([sheet.name, *header.titles]))
            and not {"mounts", *rulebook.abilities} & set(header.keys)
        )
        if sheet.is_hidden:
            merits.append(-1)
        elif header.known > 1:
            merits.append(2 if is_of_things else 3)
        else:
            merits.append(header.known)
    enough = max([0, *merits])
    return [
        "read"
        if merit >= enough or sheet.is_wanted or (merit >= 0 and GONE.search(sheet.name))
        else "out"
        for sheet, merit in zip(sheets, merits, strict=True)
    ]


def _column(sheet: Worksheet, header: Header, key: str) -> set[str]:
    """Gather what a column holds, folded, and without anything in brackets."""
    if key not in header.keys:
        return set()
    at = header.keys.index(key)
    cells = [row[at] for row in sheet.grid[header.last + 1 :] if at < len(row)]
    return {fold(text.partition("(")[0]) for text in filled(cells)}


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
