"""Ranking, with ties."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    place: int
    is_tied: bool
    character: int
    name: str
    value: int
    tiebreak: int = 0


def rank(
    values: Iterable[tuple[int, str, int]], tiebreaks: Mapping[int, int] | None = None
) -> list[Standing]:
    """Order (character, name, value) from the highest. Equals share a place: 1, 2, 2, 4."""
    tiebreaks = tiebreaks or {}
    entries = [
        (character, name, value, tiebreaks.get(character, 0)) for character, name, value in values
    ]
    entries.sort(key=_highest_first)
    sharing = Counter((value, tiebreak) for _, _, value, tiebreak in entries)
    places: dict[tuple[int, int], int] = {}
    standings = []
    for position, (character, name, value, tiebreak) in enumerate(entries, 1):
        merit = (value, tiebreak)
        place = places.setdefault(merit, position)
        standings.append(
            Standing(
                place=place,
                is_tied=sharing[merit] > 1,
                character=character,
                name=name,
                value=value,
                tiebreak=tiebreak,
            )
        )
    return standings


def _highest_first(entry: tuple[int, str, int, int]) -> tuple[int, int, str]:
    _, name, value, tiebreak = entry
    return -value, -tiebreak, name.casefold()
