"""Telling the worksheets that list characters from those of horses, regiments and the like."""

import re
from collections.abc import Sequence

from rules.book.rulebook import Rulebook
from rules.names import fold
from rules.roster.cells import shown
from rules.roster.headers import Header, Vocabulary
from rules.roster.rows import Worksheet

_OF_THINGS = re.compile(
    r"\b(horses|mounts|stables?|animals|regiments|units|ships|clubs|estates|items|prices|races)\b"
    r"|^(horse|mount|regiment)( list)?$",
    re.IGNORECASE,
)
_HEADINGS_OF_THINGS = {
    *("breed", "species", "quality", "owner", "ownedby", "rider", "price", "cost"),
    *("colonel", "commander", "commandingofficer", "garrison", "barracks"),
}


def side_sheets(rulebook: Rulebook, worksheets: Sequence[Worksheet]) -> list[str]:
    """Name the worksheets that list things, provided that another lists characters."""
    vocabulary = Vocabulary(rulebook)
    headed = [(each, header) for each in worksheets if (header := vocabulary.find(each.grid))]
    things = {fold(name) for name in rulebook.regiments}
    for worksheet, header in headed:
        for text in _column(worksheet, header, "regiment") + _column(worksheet, header, "mounts"):
            things.update(fold(part) for part in re.split(r"[;,\n()]", text))
    people: set[str] = set()
    suspects = {}
    for worksheet, header in headed:
        names = {fold(text) for text in _column(worksheet, header, "name")} - {""}
        has_every_score = rulebook.abilities.keys() <= set(header.keys)
        has_signs = (
            _OF_THINGS.search(worksheet.name)
            or _HEADINGS_OF_THINGS.intersection(map(fold, header.titles))
            or _is_mostly(names, things)
        )
        if has_signs and not has_every_score:
            suspects[worksheet.name] = names
        else:
            people |= names
    if not people:
        return []
    # A worksheet called Stables may well give each character's mounts.
    return [title for title, names in suspects.items() if not _is_mostly(names, people)]


def _column(worksheet: Worksheet, header: Header, key: str) -> list[str]:
    if key not in header.keys:
        return []
    column = header.keys.index(key)
    return [shown(row[column]) for row in worksheet.grid[header.last + 1 :] if column < len(row)]


def _is_mostly(names: set[str], among: set[str]) -> bool:
    return len(names & among) > len(names) / 2
