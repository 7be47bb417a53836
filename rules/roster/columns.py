"""Settling what each column of a roster holds, by its cells as well as its heading."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from rules.book.rulebook import Rulebook
from rules.characters.service import is_rank
from rules.errors import Refusal
from rules.frame import BRANCHES, Status
from rules.names import either, fold, one_line
from rules.roster.cells import Cell, is_blank, is_error, shown, value_of
from rules.roster.headers import OWN_MARK, Grid, Header, Vocabulary

CHOICES: dict[str, tuple[str, ...]] = {"status": get_args(Status), "branch": BRANCHES}

_AMOUNTS = ("crowns", "debt", "social_points", "social_level")


def holds_figures(rulebook: Rulebook, key: str | None) -> bool:
    return key in _AMOUNTS or key in rulebook.abilities


def settled(rulebook: Rulebook, header: Header, rows: Grid) -> tuple[Header, list[str]]:
    """Make an extra column of each that the rules cannot use, and say what was decided.

    `rows` are the characters' rows under the header.
    """
    vocabulary = Vocabulary(rulebook)
    titles = list(header.titles)
    keys: list[str | None] = []
    partly_read = {}
    notes = []
    taken: set[str] = set()
    for column, (title, key) in enumerate(zip(header.titles, header.keys, strict=True)):
        is_guess = not vocabulary.key(title) and key == vocabulary.guess(title)
        reason = None
        if key and key in keys:
            reason = f"repeats {header.titles[keys.index(key)]}, of which the first is read"
        elif key:
            cells = [row[column] for row in rows if column < len(row)]
            reason = _misfit(rulebook, key, cells, is_guess=is_guess)
            if reason and key in CHOICES:
                partly_read[column] = key
        if key and not reason:
            keys.append(key)
            if is_guess:
                notes.append(
                    f"{title} is read as {_label(rulebook, key)}. "
                    f"If it is something else, head it “{OWN_MARK}{title}”."
                )
            continue
        keys.append(None)
        if title:
            titles[column] = _free_title(vocabulary, title, taken)
            taken.add(fold(titles[column]))
        if reason or titles[column] != title:
            reason = reason or "is a heading that is taken"
            notes.append(f"{title} {reason}. It is offered as the extra column {titles[column]}.")
    return replace(header, titles=titles, keys=keys, partly_read=partly_read), notes


def _misfit(rulebook: Rulebook, key: str, cells: Sequence[Cell], *, is_guess: bool) -> str | None:
    """Say why a column is not what its heading suggests. One bad cell is only a mistake."""
    filled = [each for each in cells if not is_blank(each) and fold(shown(each))]
    texts = [one_line(shown(each)) for each in filled if not is_error(each)]
    if key == "name" or not texts:
        return None
    if key in CHOICES:
        foreign = [text for text in texts if not _is_readable(key, text)]
        if not foreign:
            return None
        return f"holds “{foreign[0][:30]}”, and only {either(CHOICES[key])} is read from it"
    if key == "rank":
        ranks = [text for text in texts if fold(text) not in ("none", "npc")]
        fits = not ranks or any(is_rank(rulebook, text) for text in ranks)
    elif is_guess:
        fits = any(_is_readable(key, each) for each in filled)
    elif holds_figures(rulebook, key):
        fits = any(re.search(r"\d", text) or _is_readable(key, text) for text in texts)
    else:
        is_count = all(re.fullmatch(r"\d{1,4}", text) for text in texts)
        fits = key == "regiment" or not is_count or set(texts) == {"0"}
    if fits:
        return None
    return f"holds “{texts[0][:30]}”, which the rules cannot read as {_label(rulebook, key)}"


def _is_readable(key: str, cell: Cell) -> bool:
    try:
        value_of(key, cell)
    except Refusal:
        return False
    return True


def _label(rulebook: Rulebook, key: str) -> str:
    if key in rulebook.abilities:
        return rulebook.abilities[key].name
    return key.replace("_", " ").title()


def _free_title(vocabulary: Vocabulary, title: str, taken: set[str]) -> str:
    """Return a title that neither the rules nor an earlier extra column has."""
    stem = f"Other {title}" if vocabulary.key(title) else title
    free = stem
    number = 1
    while fold(free) in taken:
        number += 1
        free = f"{stem} {number}"
    return free
