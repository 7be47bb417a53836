"""Ranking, with ties."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    place: int
    is_tied: bool
    character: int
    name: str
    value: int


def rank(values: Iterable[tuple[int, str, int]]) -> list[Standing]:
    """Order (character, name, value) from the highest. Equals share a place: 1, 2, 2, 4."""
    ordered = sorted(values, key=lambda each: (-each[2], each[1].casefold()))
    sharing = Counter(value for _, _, value in ordered)
    places: dict[int, int] = {}
    return [
        Standing(places.setdefault(value, position), sharing[value] > 1, character, name, value)
        for position, (character, name, value) in enumerate(ordered, 1)
    ]
