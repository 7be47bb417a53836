"""Names: how they are tidied, compared and found, however a keyboard spells them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.errors import Refusal

T = TypeVar("T")

MAX_NAME = 64
MAX_REASON = 200
ALIKE = 62  # of 100: a name less like the typed one is no suggestion
LABEL_MARK = " · "  # parts a suggestion's name from its details

_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# Only marks that typists leave out. Those of Indic scripts and kana tell letters apart.
_OPTIONAL_MARKS = re.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f\u02bc`]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def one_line(text: str) -> str:
    """Users' text with nothing in it that breaks a line or turns its direction."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", " ".join(text.split()))).strip()


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Reduce a name to what is compared: no case, accents, spacing or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    return "".join(
        letter
        for letter in _OPTIONAL_MARKS.sub("", letters)
        if unicodedata.category(letter)[0] in "LMNS"
    )


def clean_name(text: str) -> str:
    name = one_line(text)
    if len(name) > MAX_NAME:
        raise Refusal(f"That name has {len(name)} characters.", f"Shorten it to {MAX_NAME}.")
    if not fold(name):
        raise Refusal("A name needs at least one letter or digit.", "Choose another.")
    return name


def clean_reason(text: str | None, limit: int = MAX_REASON) -> str:
    reason = one_line(text or "")
    if len(reason) > limit:
        raise Refusal(f"That text has {len(reason):,} characters.", f"Shorten it to {limit:,}.")
    return reason


def matches(typed: str, named: Sequence[tuple[str, T]]) -> list[tuple[str, T]]:
    """The one exact match for a name or a suggestion's label, or else all that begin so."""
    parts = typed.split(LABEL_MARK)
    for end in range(len(parts), 0, -1):
        wanted = fold(LABEL_MARK.join(parts[:end]))
        for name, thing in named:
            if fold(name) == wanted:
                return [(name, thing)]
    prefix = fold(typed)
    return [(name, thing) for name, thing in named if prefix and fold(name).startswith(prefix)]


def find(typed: str, named: Iterable[tuple[str, T]], noun: str, if_none: str = "") -> T:
    """The thing that was meant, or a refusal that offers the nearest names."""
    candidates = list(named)
    found = matches(typed, candidates)
    if len(found) == 1:
        return found[0][1]
    if found:
        options = either([name for name, _ in found[:5]])
        raise Refusal(f"“{typed}” could be more than one {noun}.", f"Did you mean {options}?")
    names = [name for name, _ in candidates]
    advice = if_none or (f"Choose {either(names)}." if 0 < len(names) <= 12 else "")
    if near := nearest(typed, names, likeness=ALIKE):
        advice = f"Did you mean {either(near)}?"
    raise Refusal(f"There is no {noun} called “{typed}”.", advice)


def is_whole(typed: str, name: str) -> bool:
    """Whether the name was given in full, or picked, and not merely begun."""
    return fold(name) in (fold(typed), fold(typed.rpartition(LABEL_MARK)[0]))


def nearest(typed: str, names: Iterable[str], limit: int = 3, likeness: int = 0) -> list[str]:
    best = process.extract(
        typed, list(names), scorer=fuzz.WRatio, processor=fold, limit=limit, score_cutoff=likeness
    )
    return [name for name, _, _ in best]


def spelt_like(typed: str, names: Iterable[str], *, likeness: int) -> list[str]:
    """The names that differ by a slip. Unlike `nearest`, this takes no part for the whole."""
    best = process.extract(typed, list(names), scorer=fuzz.ratio, limit=3, score_cutoff=likeness)
    return [name for name, _, _ in best]


def suggest(typed: str, named: Iterable[tuple[str, T]], limit: int) -> list[tuple[str, T]]:
    """What to offer while somebody types: beginnings first, then middles, then near misses."""
    candidates = list(named)
    wanted = fold(typed.split(LABEL_MARK)[0])
    found = [pair for pair in candidates if wanted in fold(pair[0])]
    found.sort(key=lambda pair: (fold(pair[0]) != wanted, not fold(pair[0]).startswith(wanted)))
    if found:
        return found[:limit]
    things = dict(candidates)
    return [(name, things[name]) for name in nearest(typed, things)]


def either(names: Sequence[str], word: str = "or") -> str:
    """Join names as a sentence does: ["a", "b", "c"] is "a, b or c"."""
    all_but_last = ", ".join(names[:-1])
    last = names[-1] if names else ""
    return f" {word} ".join(part for part in (all_but_last, last) if part)


def some_of(names: Sequence[str], most: int = 10) -> str:
    """List the first `most` names and count the rest, as in "a, b and 3 more"."""
    rest = [f"{len(names) - most:,} more"] if len(names) > most else []
    return either([*names[:most], *rest], "and")


def channel_mark(channel: int) -> str:
    """A channel within a plain sentence. Users cannot forge one, as `one_line` drops the mark."""
    return f"\x01{channel}\x01"


def capitalised(text: str) -> str:
    """Give the text a capital first letter, and leave the others as they are."""
    return text[:1].upper() + text[1:]
