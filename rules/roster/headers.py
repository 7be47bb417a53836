"""Finding a roster's header, which may lie under a title and take two rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from rules.book.rulebook import Rulebook
from rules.names import fold, one_line
from rules.roster.cells import Cell, shown, unguarded

Grid = Sequence[Sequence[Cell]]

HEADER_WITHIN = 50  # rows that may hold a title and notes
OWN_MARK = "field: "  # before a heading that the rules must not take for theirs
AFTER_SCORES = ("crowns", "social_points", "branch", "rank", "regiment", "status", "mounts")

_ALSO_CALLED = {
    "name": "character characters charactername names fullname",
    "player": "playerid playername playedby",
    "mounts": "mount mountname",
    "social_points": "sp",
}
# These may be a club's own, so they count only where no column has the proper heading.
_PERHAPS_CALLED = {
    "player": "players discord discordname discordid discorduser discordusername discordhandle "
    "discordtag discordnick discordnickname user username userid member",
    "crowns": "cash money purse funds gold coins balance cashinhand cashonhand",
    "social_points": "statuspoints statuspts socialpts sps",
    "military": "ma mil",
    "hunting": "hunt",
    "equestrian": "eq riding horsemanship",
}


@dataclass(frozen=True)
class Header:
    first: int  # the index of its row, or of the first of two
    last: int
    titles: list[str]
    keys: list[str | None]  # for each column, what it holds
    # The extra columns in which some cells may yet be a status or a branch.
    partly_read: dict[int, str] = field(default_factory=dict)

    @property
    def known(self) -> int:
        """How many columns the rules know. A header without a name counts as none."""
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
        if rulebook.positions:
            self._keys["positions"] = "positions"
        if rulebook.characters.debts:
            self._keys |= dict.fromkeys(("debt", "debts", "owes"), "debt")
        for name, key in rulebook.ability_names():
            spellings = [fold(key), fold(name), fold(name) + "ability", fold(name) + "score"]
            self._keys |= dict.fromkeys(spellings, key)
        self._guesses = {
            word: key
            for key, words in _PERHAPS_CALLED.items()
            if key in self._keys.values()
            for word in words.split()
        }

    def key(self, title: str) -> str | None:
        """A unit in brackets is passed over, as in "Crowns (£)"."""
        return self._keys.get(fold(title)) or self._keys.get(fold(title.partition("(")[0]))

    def guess(self, title: str) -> str | None:
        """Return what a heading that is not the rules' own usually means, as "Cash" does Crowns."""
        return self._guesses.get(fold(title.partition("(")[0]))

    def find(self, grid: Grid) -> Header | None:
        """Find the likeliest header, or the first of several that are as likely."""
        best = max(
            self._candidates(grid), key=lambda each: (each.known, not each.repeated), default=None
        )
        return best if best and best.known else None

    def at(self, grid: Grid, index: int) -> Header:
        titles = _titles(grid[index])
        keys = self._completed(titles, [self.key(title) for title in titles])
        return Header(first=index, last=index, titles=titles, keys=keys)

    def _completed(self, titles: Sequence[str], keys: Sequence[str | None]) -> list[str | None]:
        """Add the guesses, and prefer a column headed "Character" to one headed "Name"."""
        completed = list(keys)
        has_character = any(
            key == "name" and fold(title).startswith("character")
            for title, key in zip(titles, keys, strict=True)
        )
        for column, (title, key) in enumerate(zip(titles, keys, strict=True)):
            if key == "name" and has_character and not fold(title).startswith("character"):
                completed[column] = None
            elif key is None and self.guess(title) not in completed:
                completed[column] = self.guess(title)
        return completed

    def _candidates(self, grid: Grid) -> Iterator[Header]:
        rows = range(min(len(grid), HEADER_WITHIN))
        yield from (self.at(grid, index) for index in rows)
        for index in rows[1:]:
            if header := self._of_two_rows(grid, index):
                yield header

    def _of_two_rows(self, grid: Grid, last: int) -> Header | None:
        """Read the row at `last` and the one above it as one header, if they can be one."""
        pairs = list(zip_longest(_titles(grid[last - 1]), _titles(grid[last]), fillvalue=""))
        lower_keys = [low and (self.key(f"{top} {low}") or self.key(low)) for top, low in pairs]
        taken = set(lower_keys)  # so that "Player" over "Name" and "Email" is one column's
        keys = []
        for key, (top, low) in zip(lower_keys, pairs, strict=True):
            if not key:
                key = None if self.key(top) in taken else self.key(top)
            if key == "name" and low and not self.key(low):
                return None  # a character's name is under the word "name"
            keys.append(key)
        titles = [low or top for top, low in pairs]
        return Header(first=last - 1, last=last, titles=titles, keys=self._completed(titles, keys))


def _titles(cells: Sequence[Cell]) -> list[str]:
    return [unguarded(one_line(shown(cell)[:100])) for cell in cells]
