"""What reading a roster gives: rows, problems, and the choices that were made on the way."""

from dataclasses import dataclass, field

from rules.frame import Branch, Status
from rules.names import capitalised
from rules.roster.cells import Cell, ListedMount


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
        column = f", column {self.column}" if self.column else ""
        return f"{capitalised(place(self.row, self.sheet))}{column}: {self.text}"


@dataclass(frozen=True)
class Choice:
    """Something in a file that could be read in several ways."""

    subject: str
    options: dict[str, str]  # their labels, by value
    chosen: str | None  # None until the admin says, if the reader has nothing to propose


@dataclass(frozen=True)
class Worksheet:
    grid: list[list[Cell]]
    name: str = ""
    merges: tuple[tuple[int, int, int, int], ...] = ()  # top, left, bottom and right, inclusive
    is_hidden: bool = False
    is_wanted: bool = False  # the command named it
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Source:
    """A file's cells, and all that its owner has said of them."""

    sheets: tuple[Worksheet, ...]
    answers: dict[str, str] = field(default_factory=dict)  # by a choice's key, the latest last
    skipped: tuple[Problem, ...] = ()


@dataclass
class Roster:
    source: Source
    rows: list[RosterRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    choices: dict[str, Choice] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)  # the columns that could be fields
    kept: dict[str, bool] = field(default_factory=dict)  # whether each new field is public
    told: dict[str, dict[str, None]] = field(default_factory=dict)  # lists, by their openings

    def settle(
        self, key: str, subject: str, options: dict[str, str], proposal: str | None
    ) -> str | None:
        """Offer a choice, and return the admin's answer, or else the proposal."""
        answer = self.source.answers.get(key)
        chosen = answer if answer in options else proposal
        self.choices[key] = Choice(subject, options, chosen)
        return chosen

    def tell(self, opening: str, item: str) -> None:
        self.told.setdefault(opening, {})[item] = None


def place(row: int, sheet: str) -> str:
    """Say where a row is. `sheet` is its worksheet's name, or "" if the file has only one."""
    return f"row {row} of “{sheet}”" if sheet else f"row {row}"
