"""What a change of rules does to the positions that are held and the orders that are booked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order, PursuitTerms
from rules.characters.service import require_rank_kept
from rules.errors import Refusal
from rules.names import either
from rules.numbers import counted
from rules.positions.positions import require_holdable


@dataclass(frozen=True)
class _Unseating:
    """Some holders lose a position, at no cost and with no wait before taking it again."""

    key: str
    name: str
    why: str
    holders: tuple[Character, ...]

    def words(self) -> str:
        names = either([each.name for each in self.holders], "and")
        verb = "loses" if len(self.holders) == 1 else "lose"
        return f"{names} {verb} {self.name}, at no cost: {self.why}."


def unseatings(old: Rulebook, new: Rulebook, cast: Sequence[Character]) -> list[_Unseating]:
    holders: dict[str, list[Character]] = defaultdict(list)
    for character in cast:
        if character.is_alive:
            for key in character.positions:
                holders[key].append(character)
    found = [
        _Unseating(key, position.name, "the rules no longer have it", tuple(holders[key]))
        for key, position in old.positions.items()
        if key not in new.positions
    ]
    seated_in: dict[str | None, set[int]] = defaultdict(set)
    for key, position in new.positions.items():
        staying = [each for each in holders[key] if each.id not in seated_in[position.group]]
        doubled = [each for each in holders[key] if each.id in seated_in[position.group]]
        why = f"nobody may hold two of the group {position.group}, and the first listed is kept"
        found.append(_Unseating(key, position.name, why, tuple(doubled)))
        if position.seats and len(staying) > position.seats:
            staying.sort(key=lambda each: each.id)
            why = f"it has {counted(position.seats, 'seat')}, kept by the oldest characters"
            found.append(_Unseating(key, position.name, why, tuple(staying[position.seats :])))
            staying = staying[: position.seats]
        if position.group:
            seated_in[position.group].update(each.id for each in staying)
    return [each for each in found if each.holders]


def refitted(
    rulebook: Rulebook, cast: Sequence[Character], lost: Sequence[_Unseating]
) -> Iterator[Character]:
    """Each sheet, without the positions that it loses or that the rules do not have."""
    gone = {(holder.id, each.key) for each in lost for holder in each.holders}
    for character in cast:
        kept = {
            key: served
            for key, served in character.positions.items()
            if key in rulebook.positions and (character.id, key) not in gone
        }
        yield character if kept == character.positions else replace(character, positions=kept)


def stranded_orders(old: Rulebook, new: Rulebook, cast: Sequence[Character]) -> list[str]:
    """A sentence for each kind of booked order that the new rules alter without spoiling it."""
    whose: dict[str, dict[str, None]] = defaultdict(dict)
    for character in cast:
        if character.is_alive:
            for order in (*character.orders, *(character.later_orders or ())):
                if fate := _fate(old, new, order):
                    whose[fate][character.name] = None
    return [f"{fate}: those of {either(list(names), 'and')}." for fate, names in whose.items()]


def _fate(old: Rulebook, new: Rulebook, order: Order) -> str | None:
    terms = order.terms
    if isinstance(terms, PursuitTerms) and (pursuit := old.pursuits.get(terms.pursuit)):
        is_resized = new.pursuits.get(terms.pursuit, pursuit).weeks != pursuit.weeks
        if is_resized:
            return f"Orders for {pursuit.name} were booked at its old length, so book them again"
    gain = order.ruling.gain if order.ruling else None
    if gain and gain in old.positions and gain not in new.positions:
        return f"Rulings that give {old.positions[gain].name} will not apply, so rule again"
    return None


def require_playable(rulebook: Rulebook, character: Character) -> None:
    """Refuse a rulebook and a sheet that do not fit together."""
    require_rank_kept(rulebook, character)
    require_holdable(rulebook, character)
    for key, ability in rulebook.abilities.items():
        if key not in character.scores:
            raise Refusal(
                f"{character.name} would have no {ability.name} score.",
                "Upload the rules that you want with /campaign rules instead.",
            )
