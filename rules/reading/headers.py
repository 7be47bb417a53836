"""Finding a roster's header, which may lie under a title and take two rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rules.book.rulebook import Rulebook
from rules.names import fold, one_line
from rules.reading.cells import Cell, shown, unguarded

Grid = Sequence[Sequence[Cell]]

HEADER_WITHIN = 50  # rows that may hold a title and notes
AFTER_SCORES = ("crowns", "social_points", "branch", "rank", "regiment", "status", "mounts")

_ALSO_CALLED = {
    "name": "character characters charactername names fullname",
    "player": "playerid playername playedby",
    "mounts": "mount mountname",
    "social_points": "sp",
}


@dataclass(frozen=True)
class Header:
    first: int  # the index of its row, or of the first of two
    last: int
    titles: list[str]
    keys: list[str | None]  # for each column, what it holds

    @property
    def known(self) -> int:
        return len(set(self.keys) - {None}) if "name" in self.keys else 0

    @property
    def repeated(self) -> list[str]:
        return [key for key in self.keys if key and self.keys.count(key) > 1]


class Vocabulary:
    def __init__(self, rulebook: Rulebook) -> None:
        self._keys = {word: key for key, words in _ALSO_CALLED.items() for word in words.split()}
        self._keys |= {fold(key): key for key in ("name", "player", *AFTER_SCORES)}
        if rulebook.society.levels:
            self._keys |= dict.fromkeys(("sociallevel", "level", "sl"), "social_level")
        for name, key in rulebook.ability_names():
            spellings = [fold(key), fold(name), fold(name) + "ability", fold(name) + "score"]
            self._keys |= dict.fromkeys(spellings, key)

    def key(self, title: str) -> str | None:
        """A unit in brackets is passed over, as in "Crowns (£)"."""
        return self._keys.get(fold(title)) or self._keys.get(fold(title.partition("(")[0]))

    def find(self, grid: Grid) -> Header | None:
        """The likeliest header, and of equals the first."""
        best = max(
            self._candidates(grid), key=lambda each: (each.known, not each.repeated), default=None
        )
        return best if best and best.known else None

    def at(self, grid: Grid, index: int) -> Header:
        titles = _titles(grid[index])
        return Header(index, index, titles, [self.key(title) for title in titles])

    def _candidates(self, grid: Grid) -> Iterator[Header]:
        rows = range(min(len(grid), HEADER_WITHIN))
        yield from (self.at(grid, index) for index in rows)
        for index in rows[1:]:
            pairs = list(zip_longest(_titles(grid[index - 1]), _titles(grid[index]), fillvalue=""))
            keys = [low and (self.key(f"{top} {low}") or self.key(low)) for top, low in pairs]
            named = set(keys)  # so that "Player" over "Name" and "Email" is one column's
            keys = [
                key or (None if self.key(top) in named else self.key(top))
                for key, (top, _) in zip(keys, pairs, strict=True)
            ]
            # Under the word "name" alone there must be no character's name.
            if all(
                key != "name" or not low or self.key(low)
                for key, (_, low) in zip(keys, pairs, strict=True)
            ):
                yield Header(index - 1, index, [low or top for top, low in pairs], keys)


def _titles(cells: Sequence[Cell]) -> list[str]:
    return [unguarded(one_line(shown(cell)[:100])) for cell in cells]
