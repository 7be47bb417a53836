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
    merits = [
        (number, name, (value, (tiebreaks or {}).get(number, 0))) for number, name, value in values
    ]
    merits.sort(key=lambda each: (-each[2][0], -each[2][1], each[1].casefold()))
    sharing = Counter(merit for _, _, merit in merits)
    places: dict[tuple[int, int], int] = {}
    return [
        Standing(places.setdefault(merit, position), sharing[merit] > 1, character, name, *merit)
        for position, (character, name, merit) in enumerate(merits, 1)
    ]
