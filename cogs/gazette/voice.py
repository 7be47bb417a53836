"""Choosing an issue's narration, so that none of ours is printed twice within twelve issues.

Each shipped line belongs to one month of a round of twelve or more, and may be printed only then.
So an issue needs no memory of the others, and always reads the same. Where no line is due, the
news is told plainly. A club's own lines are not rationed.
"""

import tomllib
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from cogs.checks.tellings import further_lines
from cogs.kit.text import escape
from game.gazette.gazette import Gazette
from game.gazette.meetings import Exploit
from rules.book.rulebook import standard_document
from rules.checks.check import Check
from rules.patches import Document

_SHORTEST_ROUND = 12  # months


class Voice:
    """The narrator of one issue. Its lines are escaped, and empty where none is fresh."""

    def __init__(self, gazette: Gazette) -> None:
        self._month = gazette.month
        self._rulebook = gazette.rulebook
        self._spent: set[str] = set()

    def remark(self, lines: Sequence[str], name: str = "") -> str:
        """The one of our lines that is due this month, unless this issue has had it already."""
        if not lines:
            return ""
        months = max(len(lines), _SHORTEST_ROUND)
        # Short lists are staggered, so that they do not all fall silent in the same months.
        place = (self._month + zlib.crc32(lines[0].encode())) % months
        due = [line for index, line in enumerate(lines) if index * months // len(lines) == place]
        return self._first_unspent(due, name)

    def on_check(self, check: Check) -> str:
        ability = self._rulebook.abilities.get(check.ability)
        lines = ability.narration.get(check.result, ()) if ability else ()
        ours = [line for line in lines if line in _shipped()]
        own = [line for line in lines if line not in _shipped()]
        ours += further_lines(check, lines)
        place = self._month % len(own) if own else 0
        return self.remark(ours) or self._first_unspent(own[place:] + own[:place])

    def on_pursuit(self, exploit: Exploit) -> str:
        """The line that the player was given if it is the club's own, or else one that is due."""
        if ours := self.shipped_for(exploit):
            return self.remark(ours, exploit.name)
        return escape(exploit.pursued.line)

    def shipped_for(self, exploit: Exploit) -> list[str]:
        """Our lines for the pursuit's outcome, if it was one of them that the player was given."""
        pursuit = self._rulebook.pursuits.get(exploit.pursued.key)
        for outcome in pursuit.outcomes if pursuit else ():
            ours = [line for line in outcome.lines if line in _shipped()]
            if any(line.replace("{name}", exploit.name) == exploit.pursued.line for line in ours):
                return ours
        return []

    def _first_unspent(self, lines: Sequence[str], name: str = "") -> str:
        for line in lines:
            if line not in self._spent:
                self._spent.add(line)
                return escape(line.replace("{name}", name) if name else line)
        return ""


def narrated(statement: str, line: str) -> str:
    return f"{statement} *{line}*" if line else statement


@cache
def _shipped() -> frozenset[str]:
    """All the narration of the standard rulebook and of the presets."""
    presets = files("rules").joinpath("presets").iterdir()
    texts = [each.read_text("utf-8") for each in presets if each.name.endswith(".toml")]
    documents = [standard_document(), *map(tomllib.loads, texts)]
    return frozenset(line for document in documents for line in _narration_in(document))


def _narration_in(document: Document) -> Iterator[str]:
    for ability in document.get("abilities", {}).values():
        for lines in ability.get("narration", {}).values():
            yield from lines
    for pursuit in filter(None, document.get("pursuits", {}).values()):
        for outcome in pursuit.get("outcomes", ()):
            yield from outcome.get("lines", ())
