"""One cell of a roster: what it means in its column, and how it is written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rules.errors import Refusal
from rules.frame import MAX_SCORE, MIN_SCORE, QUALITIES, Quality
from rules.names import clean_name, find, fold, one_line
from rules.numbers import parse_hundredths, parse_whole, score_text, without_currency
from rules.stable.mounts import MAX_MOUNTS, Mount, clean_mount_name, clean_species

MAX_CELL = 4000
MAX_TOTAL = 10**14  # play can take a purse past what may be typed, and its roster must read back
AMOUNTS = ("crowns", "debt", "social_points", "social_level")

_NOTHING = ("none", "npc", "")  # "" is what a lone dash folds to
_NO_MOUNTS = (*_NOTHING, "no", "nomount", "nomounts", "nil", "0")
_UNKNOWN = re.compile(r"\?+|n/a|n\.a\.?|tb[acd]|unknown", re.IGNORECASE)
_FIGURE = re.compile(r"\W*\d[\d\W]*")
_BULLET = re.compile(r"^([-•*–] |and |& )|(?<=\))\.$", re.IGNORECASE)
_SEVERAL = re.compile(r" (and|[&/+|]) ", re.IGNORECASE)
_QUALITY_WITHIN = re.compile(rf"\(({'|'.join(QUALITIES)})\b[^()]*\).", re.IGNORECASE)
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?]|#+)|Err:\d{3}")
_MENTION = re.compile(r"<@!?([0-9]{15,20})>")
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+?\d+|\d{15}0{2,5}([.,]0+)?|\d{1,3}([,. ]\d{3}){5,6}")
_MOUNT = re.compile(r"(?P<name>.*)\((?P<quality>[^\s(),]+)[\s,]*(?P<species>[^()]*)\)")
_QUOTED = r'"(?:[^"]|"")+"'
_ONE_MOUNT = re.compile(
    rf"\s*({_QUOTED}\s*(?:\([^()]*\))?|[^;\n]*?)"
    r"(?:[ \t]*(?:[;\n]|\Z)|(?<=\))[ \t]*(?:,[ \t]*(?:and\s)?|and\s|&))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Unreadable:
    """A cell that shows something, but holds neither text nor a number."""

    what: str
    text: str | None = None  # what a column of plain text may take it for


Cell = str | float | bool | Unreadable


@dataclass(frozen=True)
class ListedMount:
    name: str
    quality: Quality | None = None
    species: str | None = None


def shown(cell: Cell) -> str:
    """Write a cell as a spreadsheet shows it: 5.9, without a float's stray digits."""
    if isinstance(cell, Unreadable):
        return cell.what
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return cell.strip() if isinstance(cell, str) else f"{cell:.15g}"


def is_blank(cell: Cell) -> bool:
    """An unticked box is blank too, as spare rows are full of them."""
    return cell is False or (isinstance(cell, str) and not cell.strip())


def is_unknown(cell: Cell) -> bool:
    return bool(_UNKNOWN.fullmatch(shown(cell)))


def is_figure(cell: Cell) -> bool:
    return bool(_FIGURE.fullmatch(shown(cell)))


def filled(cells: Sequence[Cell]) -> list[str]:
    """List the cells that hold something. A lone dash is nothing."""
    texts = (shown(cell) for cell in cells if not is_blank(cell))
    return [text for text in texts if text.strip("-–— ")]


def brief(text: str) -> str:
    return one_line(text[:30])


def is_error(cell: Cell) -> bool:
    return isinstance(cell, Unreadable) or bool(_ERROR.fullmatch(shown(cell)))


def text_of(cell: Cell) -> str:
    text = shown(cell)
    if is_error(cell):
        raise Refusal(f"the cell holds {text}.", "Put a value in it, or empty it.")
    if len(text) > MAX_CELL:
        raise Refusal(f"a cell holds at most {MAX_CELL:,} characters.")
    return unguarded(text)


def guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading text as a formula or an error."""
    return "'" + text if _FORMULA.match(text) or _ERROR.fullmatch(text.lstrip("'")) else text


def unguarded(text: str) -> str:
    return text if guarded(text) == text else text.removeprefix("'")


def mounts_cell(mounts: Sequence[Mount]) -> str:
    def name(mount: Mount) -> str:
        needs_quotes = set(mount.name) & set(',()"') or _BULLET.search(f"{mount.name} ")
        if not needs_quotes:
            return mount.name
        escaped = mount.name.replace('"', '""')
        return f'"{escaped}"'

    return guarded("; ".join(f"{name(mount)} ({mount.breed})" for mount in mounts))


def positions_cell(names: Mapping[str, str]) -> str:
    """`names` are by key. A name that would not be read back as itself gives way to its key."""
    return guarded(
        "; ".join(
            name if _positions(name) == (name,) and not _UNKNOWN.fullmatch(name) else key
            for key, name in names.items()
        )
    )


def value_of(column: str, cell: Cell, decimal_mark: str = "") -> Any:
    """Any column that is not named here is an ability's. None leaves the sheet as it is."""
    text = text_of(cell)
    match column:
        case "name":
            return clean_name(text)
        case "player":
            return _player(one_line(text))
        case "regiment":
            return one_line(text) if fold(text) else "none"
        case "mounts":
            return _mounts(text)
        case "positions":
            return _positions(text)
    if "\n" in text:
        raise Refusal("there are several values.", "Keep one.")
    if re.fullmatch(r"-?\d(\.\d{1,15})?[eE][+-]\d\d", text):
        cell = float(text)
        text = shown(cell)
    if column in AMOUNTS:
        return _whole(column, cell, one_line(text), decimal_mark)
    return _score(one_line(text))


def _score(text: str) -> int | None:
    if not fold(text):
        return None
    score = parse_hundredths(text)
    if not MIN_SCORE <= score <= MAX_SCORE:
        raise Refusal(f"{score_text(score)} is no score.", "Scores run from 1 to 10.")
    return score


def _whole(column: str, cell: Cell, text: str, decimal_mark: str) -> int | None:
    title = column.replace("_", " ").title()
    if isinstance(cell, float | int) and not isinstance(cell, bool):
        if round(Decimal(cell), 6) % 1:
            raise Refusal(f"{text} has a fraction, and {title} must be whole.")
        text = str(round(cell))
    bare = without_currency(text) if column in ("crowns", "debt") else text
    if not fold(bare):  # a dash is nothing, but in a currency format it is nought
        return None if bare == text else 0
    if decimal_mark and re.fullmatch(rf"\D?\d{{1,3}}\{decimal_mark}\d{{3}}", bare):
        raise Refusal(
            f"{text} could be a fraction, as this file's scores use “{decimal_mark}” for one.",
            f"{title} must be whole: write the number without the mark.",
        )
    number = parse_whole(re.sub(r"^\((.*)\)$", r"-\1", bare), MAX_TOTAL)
    if column == "crowns" and number < 0:
        raise Refusal("a purse never goes below zero.")
    if column == "debt" and number < 0:
        raise Refusal("a debt is written without a minus sign.")
    if column == "social_level" and number < 1:
        raise Refusal("the lowest Social Level is 1.")
    return number


def _player(text: str) -> str:
    """Read a player's cell as a member's id, a person's name, or "" for an NPC."""
    if fold(text) in _NOTHING:
        return ""
    example = "a mention, like <@80351110224678912>, or as the person's name."
    if _ROUNDED.fullmatch(text):
        raise Refusal(f"the spreadsheet has rounded this id to {text}.", f"Write it as {example}")
    bare_id = text.lstrip("'")
    if mention := _MENTION.fullmatch(text) or _MENTION.fullmatch(f"<@{bare_id}>"):
        return mention[1]
    if text.isdigit() or text.startswith("<@"):
        raise Refusal(f"“{text}” is no Discord id.", f"Write it as {example}")
    return clean_name(text)


def _positions(text: str) -> tuple[str, ...]:
    if fold(text) in ("none", ""):
        return ()
    return tuple(filter(None, map(one_line, re.split(r"[;\r\n]", text))))


def _mounts(text: str) -> tuple[ListedMount, ...]:
    if fold(text) in _NO_MOUNTS:
        return ()
    if text.isdigit():
        raise Refusal(
            f"{text} is a number, and no mount's name.", "List them, like Bess (normal horse)."
        )
    listed = _ONE_MOUNT.findall(text.replace("\r", "\n"))
    parts = (_BULLET.sub("", one_line(each)) for each in listed)
    mounts = tuple(_mount(part) for part in parts if part)
    has_namesakes = len({fold(mount.name) for mount in mounts}) < len(mounts)
    if has_namesakes or len(mounts) > MAX_MOUNTS:
        raise Refusal(f"a stable holds up to {MAX_MOUNTS} mounts, each with a name of its own.")
    return mounts


def _mount(text: str) -> ListedMount:
    match = _MOUNT.fullmatch(text)
    name = match["name"].strip() if match else text
    if re.fullmatch(_QUOTED, name):
        name = name[1:-1].replace('""', '"')
    elif _could_be_several(name, match):
        raise Refusal(
            f"“{name}” could be one mount or several.",
            "Part them with semicolons, or put one name in straight quotation marks.",
        )
    if not match:
        return ListedMount(clean_mount_name(name))
    species = clean_species(match["species"]) if match["species"] else None
    quality = find(match["quality"], [(each, each) for each in QUALITIES], "quality")
    return ListedMount(clean_mount_name(name), quality, species)


def _could_be_several(name: str, bracket: re.Match[str] | None) -> bool:
    """Tell whether an unquoted name may be a list of mounts.

    A comma is no sign of one if the species is given: release 1 quoted no name, but always gave
    the quality and the species.
    """
    has_species = bool(bracket and bracket["species"])
    has_comma = "," in name and not has_species
    has_inner_quality = bool(_QUALITY_WITHIN.search(name))
    has_conjunction = not bracket and bool(_SEVERAL.search(name))
    return has_comma or has_inner_quality or has_conjunction
