"""Names for the rivals that nobody has named."""

from collections.abc import Sequence
from hashlib import sha256

from rules.names import fold

# There must be enough for the largest field.
_RIDERS = (
    "Admiral Trumper", "Alderman Gudgeon", "Baron Stolz", "Canon Threlfall", "Captain Fairlie",
    "Captain Harkaway", "Captain Mordaunt", "Captain O'Dowling", "Colonel Blount",
    "Colonel Tarrant", "Colonel Wyvill", "Cornet Daventry", "Cornet Pym", "Count Orsini",
    "Dr Quarles", "Ensign Lacey", "Farmer Oakshott", "General Maule", "Lady Ashgrove",
    "Lady Delamere", "Lady Thirlby", "Lieutenant Crewe", "Lord Amberley", "Lord Carbery",
    "Lord Fenwold", "Lord Ravensby", "Lord Stavely", "Major Bagshot", "Major Huntley",
    "Major Strake", "Miss Tempest", "Miss Verrall", "Mr Chetwynd", "Mr Fothergill", "Mr Lovibond",
    "Mr Pellew", "Mr Sedley", "Mrs Damerel", "Mrs Thorne", "Parson Tidmarsh", "Sir Digby Vane",
    "Sir Giles Rook", "Sir Hugo Prest", "Sir Jasper Coyle", "Sir Miles Orde", "Squire Haycock",
    "Squire Mallory", "Viscount Erle",
)  # fmt: skip


def with_names_for_all(given: Sequence[str], count: int, *, occasion: str) -> tuple[str, ...]:
    """Fill `given` up to `count` names. The same occasion always has the same ones."""
    taken = set(map(fold, given))
    free = [name for name in _RIDERS if fold(name) not in taken]
    free.sort(key=lambda name: sha256(f"{occasion} {name}".encode()).digest())
    return (*given, *free[: count - len(given)])
