"""Ranking, with ties."""

from collections import defaultdict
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
    sharing = defaultdict(list)
    for character, name, value in sorted(values, key=lambda each: each[1].casefold()):
        sharing[value, tiebreaks.get(character, 0)].append((character, name))
    standings: list[Standing] = []
    for (value, tiebreak), equals in sorted(sharing.items(), reverse=True):
        place = len(standings) + 1
        is_tied = len(equals) > 1
        for character, name in equals:
            standings.append(Standing(place, is_tied, character, name, value, tiebreak))
    return standings
