"""What reading a roster gives: rows, problems, and what was left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.frame import Branch, Status
from rules.roster.cells import ListedMount
from rules.roster.headers import Grid


@dataclass(frozen=True)
class RosterRow:
    """One character's row. None stands for an empty cell, which leaves the sheet as it is."""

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
    sheet: str = ""  # the worksheet, which is named only where several are read
    social_level: int | None = None
    others: dict[str, str] = field(default_factory=dict)  # the club's own columns, by title
    debt: int | None = None
    positions: tuple[str, ...] | None = None  # as they were typed


@dataclass(frozen=True, order=True)
class Problem:
    row: int
    column: str
    text: str
    sheet: str = ""

    def __str__(self) -> str:
        return f"{place(self.row, self.sheet, 'Row')}, column {self.column}: {self.text}"


@dataclass
class Roster:
    ignored: list[str]  # the titles of columns that the rules do not know
    rows: list[RosterRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    names_alone: list[RosterRow] = field(default_factory=list)  # headings, perhaps
    left_out: list[str] = field(default_factory=list)  # titles, totals, notes and spare rows
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Worksheet:
    grid: Grid
    name: str = ""
    merges: Sequence[tuple[range, range]] = ()  # the rows and columns of each merged cell


def place(row: int, sheet: str, word: str = "row") -> str:
    """Say where a row is. `sheet` is its worksheet's name, or "" if only one is read."""
    return f"{word} {row} of “{sheet}”" if sheet else f"{word} {row}"
