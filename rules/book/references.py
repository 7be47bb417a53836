"""Checking that what a club's chapters name is in its rulebook."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from rules.book.chapters import Commission, Effects, Needs
from rules.frame import BRANCHES
from rules.names import fold, nearest

if TYPE_CHECKING:
    from rules.book.rulebook import Rulebook


def faults(rulebook: "Rulebook") -> Iterator[str]:
    """A sentence for each name that leads nowhere, which begins with its key."""
    for key, pursuit in rulebook.pursuits.items():
        where = f"pursuits.{key}"
        yield from _of_needs(rulebook, f"{where}.needs", pursuit.needs)
        yield from _unknown(f"{where}.check", pursuit.check, "ability", _practised(rulebook))
        deployments = {name: name for name in rulebook.battle.deployments}
        yield from _unknown(f"{where}.battle", pursuit.battle, "deployment", deployments)
        for number, outcome in enumerate(pursuit.outcomes, 1):
            yield from _of_effects(rulebook, f"{where}.outcomes (number {number}): ", outcome)
    for key, position in rulebook.positions.items():
        yield from _of_needs(rulebook, f"positions.{key}.needs", position.needs)
    yield from _namesakes("pursuits", {key: each.name for key, each in rulebook.pursuits.items()})
    yield from _namesakes("positions", _positions(rulebook))


def _of_needs(rulebook: "Rulebook", where: str, needs: Needs) -> Iterator[str]:
    yield from _unknown(f"{where}.position", needs.position, "position", _with_groups(rulebook))
    for ability in needs.scores:
        yield from _unknown(f"{where}.scores", ability, "ability", _abilities(rulebook))
    ranks = {name: name for name in (*rulebook.ranks.army, *rulebook.ranks.navy)}
    for rank in needs.rank:
        yield from _unknown(f"{where}.rank", rank, "rank", ranks)


def _of_effects(rulebook: "Rulebook", where: str, effects: Effects) -> Iterator[str]:
    yield from _unknown(f"{where}gain", effects.gain, "position", _positions(rulebook))
    yield from _unknown(f"{where}lose", effects.lose, "position", _with_groups(rulebook))
    for ability in effects.scores:
        yield from _unknown(f"{where}scores", ability, "ability", _abilities(rulebook))
    if effects.commission:
        yield from _of_commission(rulebook, f"{where}commission", effects.commission)


def _of_commission(rulebook: "Rulebook", where: str, commission: Commission) -> Iterator[str]:
    if not (commission.branch or commission.rank or commission.regiment):
        yield f'{where} is empty. Write it like {{ branch = "infantry", rank = "ensign" }}'
    branches = [commission.branch] if commission.branch else BRANCHES
    ranks = {name: name for branch in branches for name in rulebook.ranks_in(branch)}
    noun = f"{commission.branch} rank" if commission.branch else "rank"
    yield from _unknown(f"{where}.rank", commission.rank, noun, ranks)
    for name, regiment in rulebook.regiments.items():
        if fold(name) == fold(commission.regiment or "") and regiment.only_in not in (
            None,
            *branches,
        ):
            yield f"{where}.regiment names the {name}, who are {regiment.only_in}. Give that branch"


def _unknown(where: str, typed: str | None, noun: str, known: Mapping[str, str]) -> Iterator[str]:
    """`known` gives the name of each key, as a GM may have written the one for the other."""
    if typed is None or any(fold(key) == fold(typed) and _is_usable(key, typed) for key in known):
        return
    keys = {name: key for key, name in known.items()} | {key: key for key in known}
    near = nearest(typed, keys, limit=1)
    advice = f"Did you mean “{keys[near[0]]}”?" if near else "Add it first."
    yield f"{where} names “{typed}”, and the rules have no such {noun}. {advice}"


def _is_usable(key: str, typed: str) -> bool:
    """A key must be spelt exactly. A rank or deployment, which has spaces or capitals, need not."""
    return key == typed or "_" not in key + typed


def _namesakes(table: str, names: Mapping[str, str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for key, name in names.items():
        if not fold(name) or ";" in name:
            yield f"{table}.{key}.name needs a letter or digit, and can have no semicolon"
        elif (other := first.setdefault(fold(name), key)) != key:
            yield f"{table}.{key} has the same name as {table}.{other}. Rename one"


def _abilities(rulebook: "Rulebook") -> dict[str, str]:
    return {key: each.name for key, each in rulebook.abilities.items()}


def _practised(rulebook: "Rulebook") -> dict[str, str]:
    return {key: each.name for key, each in rulebook.practised.items()}


def _positions(rulebook: "Rulebook") -> dict[str, str]:
    return {key: each.name for key, each in rulebook.positions.items()}


def _with_groups(rulebook: "Rulebook") -> dict[str, str]:
    groups = {each.group: each.group for each in rulebook.positions.values() if each.group}
    return groups | _positions(rulebook)
