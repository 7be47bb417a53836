"""The roster: a grid of text, with one row for each character."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from rules.character import MAX_CHARACTERS, Character
from rules.errors import BadFile, Refusal
from rules.frame import BRANCHES, MAX_SCORE, MIN_SCORE, QUALITIES, Branch, Quality, Status
from rules.mounts import MAX_MOUNTS, Mount, clean_mount_name, clean_species
from rules.names import clean_name, find, fold, one_line
from rules.numbers import parse_hundredths, parse_whole, score_text
from rules.rulebook import Rulebook

Grid = Sequence[Sequence[str]]

HEADER_WITHIN = 50  # rows that may hold a title and notes
MAX_CELL = 4000

_AFTER_SCORES = ("crowns", "social_points", "branch", "rank", "regiment", "status", "mounts")
_OTHER_HEADERS = {
    "character": "name",
    "charactername": "name",
    "playerid": "player",
    "mount": "mounts",
}
_NOTHING = ("none", "npc", "")  # "" is what a lone dash folds to
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_MENTION = re.compile(r"<@!?([0-9]{15,20})>")
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+?\d+|\d{15}0{2,5}([.,]0+)?|\d{1,3}([,. ]\d{3}){5,6}")
_MOUNT = re.compile(r"(?P<name>.*)\((?P<quality>[^\s(),]+)[\s,]*(?P<species>[^()]*)\)")


@dataclass(frozen=True)
class ListedMount:
    name: str
    quality: Quality | None = None
    species: str | None = None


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


@dataclass(frozen=True, order=True)
class Problem:
    row: int
    column: str
    text: str

    def __str__(self) -> str:
        return f"Row {self.row}, column {self.column}: {self.text}"


@dataclass
class Roster:
    ignored: list[str]
    rows: list[RosterRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def write(rulebook: Rulebook, stables: Iterable[tuple[Character, Sequence[Mount]]]) -> Grid:
    grid = [["name", "player", *rulebook.abilities, *_AFTER_SCORES]]
    for each, mounts in stables:
        grid.append(
            [
                _guarded(each.name),
                f"<@{each.player}>" if each.player else "",
                *(score_text(each.scores[key]) for key in rulebook.abilities),
                *(str(each.crowns), str(each.social_points), each.branch),
                *(_guarded(each.rank or ""), _guarded(each.regiment or ""), each.status),
                _guarded("; ".join(f"{mount.name} ({mount.breed})" for mount in mounts)),
            ]
        )
    return grid


def find_header(rulebook: Rulebook, grid: Grid) -> tuple[int, int]:
    """How many columns the likeliest header has that we know, and its index. (0, 0) for none."""
    known = _known_headers(rulebook)
    best = (0, 0)
    for index, cells in enumerate(grid[:HEADER_WITHIN]):
        keys = [known.get(fold(cell[:100])) for cell in cells]
        count = len(set(keys) - {None})
        if "name" in keys and count > best[0]:
            best = (count, index)
    return best


def read(rulebook: Rulebook, grid: Grid) -> Roster:
    count, start = find_header(rulebook, grid)
    if not count:
        raise BadFile(
            f"I found no header in the first {HEADER_WITHIN} rows. The roster needs a column "
            "headed “name”: see /campaign export for an example."
        )
    header = grid[start]
    body = [
        (number, cells)
        for number, cells in enumerate(grid[start + 1 :], start + 2)
        if any(map(str.strip, cells)) and cells != header
    ]
    if not 1 <= len(body) <= MAX_CHARACTERS:
        raise BadFile(f"A roster has 1 to {MAX_CHARACTERS:,} rows, and this has {len(body):,}.")
    columns = _columns(rulebook, header, start + 1)
    roster = Roster(_ignored(header, columns, [cells for _, cells in body]))
    first_rows: dict[str, int] = {}
    for number, cells in body:
        if any(map(str.strip, cells[len(header) :])):
            advice = "put quotation marks around any value that holds the separator, like “5,9”."
            text = f"there are more cells than the header has; {advice}"
            roster.problems.append(Problem(number, str(len(header) + 1), text))
        elif row := _row(rulebook, number, columns, cells, roster.problems):
            first = first_rows.setdefault(fold(row.name), number)
            if first == number:
                roster.rows.append(row)
            else:
                text = f"{row.name} is in row {first} too. Keep one."
                roster.problems.append(Problem(number, "name", text))
    return roster


def _known_headers(rulebook: Rulebook) -> dict[str, str]:
    known = _OTHER_HEADERS | {fold(key): key for key in ("name", "player", *_AFTER_SCORES)}
    for name, key in rulebook.ability_names():
        known |= dict.fromkeys([fold(key), fold(name), fold(name) + "ability"], key)
    return known


def _columns(rulebook: Rulebook, header: Sequence[str], row: int) -> dict[int, str]:
    known, columns = _known_headers(rulebook), dict[int, str]()
    for index, cell in enumerate(header):
        if key := known.get(fold(cell[:100])):
            if key in columns.values():
                raise BadFile(f"Row {row} has two columns for {key}. Keep one.")
            columns[index] = key
    return columns


def _ignored(header: Sequence[str], columns: dict[int, str], body: Grid) -> list[str]:
    return [
        one_line(title)[:40] or f"column {index + 1}"
        for index, title in enumerate(header)
        if index not in columns
        and (title.strip() or any("".join(cells[index : index + 1]).strip() for cells in body))
    ]


def _row(
    rulebook: Rulebook,
    number: int,
    columns: dict[int, str],
    cells: Sequence[str],
    problems: list[Problem],
) -> RosterRow | None:
    values: dict[str, Any] = {}
    for index, key in columns.items():
        cell = "".join(cells[index : index + 1])
        try:
            if len(cell) > MAX_CELL:
                raise Refusal(f"a cell holds at most {MAX_CELL:,} characters.")
            if (text := _unguarded(one_line(cell))) or key == "name":
                values[key] = _PARSERS.get(key, _score)(text)
        except Refusal as refusal:
            problems.append(Problem(number, key, str(refusal)))
    scores = {key: values.pop(key) for key in rulebook.abilities if key in values}
    return RosterRow(number, scores=scores, **values) if "name" in values else None


def _guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a name as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def _unguarded(text: str) -> str:
    return text.removeprefix("'") if _FORMULA.match(text) else text


def _score(text: str) -> int:
    score = parse_hundredths(text)
    if not MIN_SCORE <= score <= MAX_SCORE:
        raise Refusal(f"{text} is no score.", "Scores run from 1 to 10.")
    return score


def _crowns(text: str) -> int:
    crowns = parse_whole(text)
    if crowns < 0:
        raise Refusal("a purse never goes below zero.")
    return crowns


def _player(text: str) -> str:
    if fold(text) in _NOTHING:
        return ""
    if _ROUNDED.fullmatch(text):
        raise Refusal(
            f"the spreadsheet has rounded this id to {text}.",
            "Copy it from Discord again, and write it as a mention, like <@80351110224678912>.",
        )
    mention = _MENTION.fullmatch(text) or _MENTION.fullmatch(f"<@{text.lstrip(chr(39))}>")
    if not mention:
        raise Refusal(
            f"“{text}” is no Discord id.",
            "Write it as a mention, like <@80351110224678912>, or leave it empty and use /gm "
            "transfer.",
        )
    return mention[1]


def _one_of(options: Sequence[str], noun: str) -> Callable[[str], Any]:
    return lambda text: find(text, zip(options, options, strict=True), noun)


def _mounts(text: str) -> tuple[ListedMount, ...]:
    if fold(text) in _NOTHING:
        return ()
    mounts = tuple(_mount(part.strip()) for part in text.split(";") if part.strip())
    if len({fold(mount.name) for mount in mounts}) < len(mounts) or len(mounts) > MAX_MOUNTS:
        raise Refusal(f"a stable holds up to {MAX_MOUNTS} mounts, each with a name of its own.")
    return mounts


def _mount(text: str) -> ListedMount:
    match = _MOUNT.fullmatch(text)
    if not match:
        return ListedMount(clean_mount_name(text))
    if re.search(rf"\(({'|'.join(QUALITIES)})\b[^()]*\)\s*,", match["name"], re.IGNORECASE):
        raise Refusal("part the mounts with semicolons, like Bess (normal horse); Ali (inferior).")
    species = clean_species(match["species"]) if match["species"] else None
    quality = _one_of(QUALITIES, "quality")(match["quality"])
    return ListedMount(clean_mount_name(match["name"]), quality, species)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "name": clean_name,
    "player": _player,
    "crowns": _crowns,
    "social_points": parse_whole,
    "branch": _one_of(BRANCHES, "branch"),
    "rank": lambda text: None if fold(text) in _NOTHING else text,
    "regiment": lambda text: text if fold(text) else "none",
    "status": _one_of(get_args(Status), "status"),
    "mounts": _mounts,
}
