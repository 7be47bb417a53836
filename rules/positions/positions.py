"""Clubs, titles, offices and attachments: taking them, leaving them, and their terms."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules.book.amounts import figure
from rules.book.chapters import Position, Pursuit
from rules.book.rulebook import Rulebook
from rules.calendar import Season
from rules.characters.character import Character
from rules.characters.losses import Shortfall, gain_or_lose
from rules.errors import Refusal
from rules.numbers import counted
from rules.obstacles import Hindered, Obstructed
from rules.positions.needs import level_in_amounts, require_needs

_BARRED_FOR = 2  # month's ends: that of the month of losing a position, and the next


def held(rulebook: Rulebook, character: Character) -> dict[str, Position]:
    """The character's positions, in the rulebook's order."""
    if not character.positions:
        return {}
    return {key: each for key, each in rulebook.positions.items() if key in character.positions}


def monthly(rulebook: Rulebook, character: Character, position: Position) -> tuple[int, int]:
    """The Crowns and the Social Points that a position brings this character each month."""
    level = level_in_amounts(rulebook, character)
    return figure(position.crowns, level), figure(position.social_points, level)


def price_for(rulebook: Rulebook, character: Character, position: Position) -> int:
    return figure(position.price, level_in_amounts(rulebook, character))


def require_holdable(rulebook: Rulebook, character: Character) -> None:
    """Refuse a sheet with a position that the rules lack, or with two of one group."""
    first_of: dict[str, str] = {}
    for key in character.positions:
        position = rulebook.positions.get(key)
        if position is None:
            raise Refusal(
                f"{character.name} would hold the position “{key}”, which the rules would not have."
            )
        if position.group in first_of:
            raise Refusal(
                f"{character.name} would hold both {first_of[position.group]} and "
                f"{position.name}, which are of one group."
            )
        if position.group:
            first_of[position.group] = position.name


def require_seats(rulebook: Rulebook, holders: Mapping[str, int]) -> None:
    """Refuse more holders of any position than it has seats."""
    for key, position in rulebook.positions.items():
        if position.seats and holders.get(key, 0) > position.seats:
            raise Refusal(
                f"{position.name} would have {holders[key]:,} holders, and "
                f"{counted(position.seats, 'seat')}."
            )


def seats_free(rulebook: Rulebook, key: str, season: Season) -> int | None:
    """None is no limit."""
    seats = rulebook.positions[key].seats
    return None if seats is None else max(0, seats - season.holders.get(key, 0))


def gain(
    rulebook: Rulebook, character: Character, key: str, season: Season, *, by_gm: bool = False
) -> Character:
    """Give a position in place of any other of its group. A GM is bound only by its seats."""
    position = rulebook.positions.get(key)
    if position is None:
        raise _hindered(f"The rules no longer have the position “{key}”.")
    if key in character.positions:
        raise _hindered(f"{character.name} has {position.name} already.")
    if not by_gm:
        require_needs(rulebook, character, position.needs, season, position.name)
        if ends := character.barred.get(key):
            when = "next month" if ends == 1 else "the month after next"
            raise _hindered(f"{character.name} has lately lost {position.name}, until {when}.")
    if seats_free(rulebook, key, season) == 0:
        raise _hindered(f"{position.name} has no seat free.")
    character = lose(character, displaced(rulebook, character.positions, key))
    return replace(character, positions=character.positions | {key: 0})


def displaced(rulebook: Rulebook, keys: Collection[str], gained: str) -> list[str]:
    """Those of some positions that cannot be held together with one that is gained."""
    group = rulebook.positions[gained].group
    return [
        key
        for key, each in rulebook.positions.items()
        if group and each.group == group and key in keys and key != gained
    ]


def out_of_reach(
    rulebook: Rulebook, character: Character, pursuit: Pursuit, season: Season
) -> list[str]:
    """Say why each position that a pursuit can give could not be had, as things stand."""
    reasons = []
    for key in dict.fromkeys(each.gain for each in pursuit.possible_effects if each.gain):
        try:
            gain(rulebook, character, key, season)
        except Obstructed as refusal:
            reasons.append(refusal.cause)
    return reasons


def take(rulebook: Rulebook, character: Character, key: str, season: Season) -> Character:
    """A player takes an open position, and pays its price."""
    position = rulebook.positions[key]
    if not position.open:
        raise _hindered(f"{position.name} is not to be had for the asking.")
    price = price_for(rulebook, character, position)
    return gain(rulebook, character, key, season).charged(price, position.name)


def leave(rulebook: Rulebook, character: Character, key: str) -> tuple[Character, Shortfall | None]:
    """A player leaves a position, which costs this month's dues. They buy nothing."""
    crowns, _ = monthly(rulebook, character, rulebook.positions[key])
    return gain_or_lose(rulebook, lose(character, [key]), min(0, crowns))


def lose(character: Character, keys: Collection[str]) -> Character:
    """Take away those of the positions that the character holds."""
    lost = [key for key in keys if key in character.positions]
    if not lost:
        return character
    return replace(
        character,
        positions={key: ends for key, ends in character.positions.items() if key not in lost},
        barred=character.barred | dict.fromkeys(lost, _BARRED_FOR),
    )


def pass_month(rulebook: Rulebook, character: Character) -> tuple[Character, list[str]]:
    """Count a month's end, and return the names of the positions whose terms it has ended."""
    if not character.positions and not character.barred:
        return character, []
    termed = {key: each for key, each in held(rulebook, character).items() if each.term}
    served = character.positions | {key: character.positions[key] + 1 for key in termed}
    ended = [key for key, each in termed.items() if each.term and served[key] >= each.term]
    character = lose(replace(character, positions=served), ended)
    barred = {key: ends - 1 for key, ends in character.barred.items() if ends > 1}
    return replace(character, barred=barred), [termed[key].name for key in ended]


def _hindered(why: str) -> Obstructed:
    return Obstructed(Hindered(why), advice="")
