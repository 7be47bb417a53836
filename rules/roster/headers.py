"""Finding a roster's header, which may lie under a title and take two rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from rules.book.rulebook import Rulebook
from rules.names import fold, one_line
from rules.roster.cells import Cell, filled, is_figure, shown, unguarded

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
    "mounts": "horse horses",
    "status": "alive living dead deceased died retired fate",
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

    @property
    def known(self) -> int:
        """How many columns the rules know."""
        return len(set(self.keys) - {None})


NO_HEADER = Header(first=-1, last=-1, titles=[], keys=[])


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

        self.labels = {
            key: rulebook.abilities[key].name
            if key in rulebook.abilities
            else key.replace("_", " ").title()
            for key in (*rulebook.abilities, *self._keys.values())
        }

    def key(self, title: str) -> str | None:
        """A unit in brackets is passed over, as in "Crowns (£)"."""
        return self._keys.get(fold(title)) or self._keys.get(fold(title.partition("(")[0]))

    def guess(self, title: str) -> str | None:
        """Return what a heading that is not the rules' own usually means, as "Cash" does Crowns."""
        return self._guesses.get(fold(title.partition("(")[0]))

    def find(self, grid: Grid) -> Header:
        """Propose a header: the best that has "name", or else the best above the first figure."""
        rows = range(min(len(grid), HEADER_WITHIN))
        plain = [self.at(grid, index) for index in rows]
        double = [header for index in rows[1:] if (header := self._of_two_rows(grid, index))]
        if named := [each for each in plain + double if "name" in each.keys]:
            return max(named, key=lambda each: (each.known, -_repeats(each)))
        wide = [each for each in plain if len(filled(each.titles)) > 1]
        wordy = takewhile(lambda each: each.known > 1 or not any(map(is_figure, each.titles)), wide)
        return max(wordy, key=lambda each: len(filled(each.titles)), default=NO_HEADER)

    def at(self, grid: Grid, index: int) -> Header:
        titles = _titles(grid[index])
        keys = self._completed(titles, [self.key(title) for title in titles])
        return Header(first=index, last=index, titles=titles, keys=keys)

    def _completed(self, titles: Sequence[str], keys: Sequence[str | None]) -> list[str | None]:
        """Add the guesses. Beside "Character", a column headed "Name" is of the players."""
        completed = list(keys)
        names = [column for column, key in enumerate(keys) if key == "name"]
        plain = [column for column in names if not fold(titles[column]).startswith("character")]
        for column, title in enumerate(titles):
            if keys[column] is None and self.guess(title) not in completed:
                completed[column] = self.guess(title)
        for column in plain if plain != names else ():
            completed[column] = None if "player" in completed else "player"
        return completed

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


def _repeats(header: Header) -> int:
    return len([key for key in header.keys if key]) - header.known


def _titles(cells: Sequence[Cell]) -> list[str]:
    return [unguarded(one_line(shown(cell)[:100])) for cell in cells]
