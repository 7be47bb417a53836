"""Checking that a club's chapters hang together, and that what they name is in its rulebook."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from rules.book.chapters import Commission, Effects, Needs, Position, Pursuit
from rules.book.fixtures import Fixture, fixture_faults
from rules.book.tables import Ability, Tables
from rules.frame import BRANCHES, MILITARY, RESULTS
from rules.names import ALIKE, fold, nearest, some_of


def faults(rulebook: Tables, *, is_partial: bool) -> Iterator[str]:
    """A sentence for each fault, which begins with its key. A partial rulebook may lack things."""
    for key, pursuit in rulebook.pursuits.items():
        where = f"pursuits.{key}"
        yield from (f"{where} {fault}" for fault in _contradictions(pursuit))
        if not is_partial:
            yield from (f"{where} {fault}" for fault in _omissions(pursuit))
        yield from _of_needs(rulebook, f"{where}.needs", pursuit.needs)
        if pursuit.check == MILITARY:
            remedy = "Name another ability" if pursuit.is_company else "Use battle in its place"
            yield f"{where}.check names Military, which only battles read. {remedy}"
        else:
            practised = _names(rulebook.practised)
            yield from _unknown(f"{where}.check", pursuit.check, "ability", practised)
        deployments = rulebook.battle.deployments
        yield from _unknown_name(f"{where}.battle", pursuit.battle, "deployment", deployments)
        for number, outcome in enumerate(pursuit.outcomes, 1):
            yield from _of_effects(rulebook, f"{where}.outcomes (number {number}): ", outcome)
        yield from _of_effects(rulebook, f"{where}.winner.", pursuit.winner)
        yield from _of_effects(rulebook, f"{where}.loser.", pursuit.loser)
        if not is_partial:
            yield from (f"{where} {fault}" for fault in _strays(pursuit))
            yield from (f"{where} {fault}" for fault in _of_company(rulebook, pursuit))
    for key, position in rulebook.positions.items():
        yield from _of_needs(rulebook, f"positions.{key}.needs", position.needs)
    for key, fixture in rulebook.fixtures.items():
        yield from fixture_faults(f"fixtures.{key}", fixture, is_partial=is_partial)
    yield from _namesakes("fixtures", _names(rulebook.fixtures))
    yield from _namesakes("pursuits", _names(rulebook.pursuits))
    yield from _namesakes("positions", _names(rulebook.positions))


def _contradictions(pursuit: Pursuit) -> Iterator[str]:
    given = [key for key in ("roll", "check", "battle") if getattr(pursuit, key)]
    if len(given) > 1:
        yield f"has both {given[0]} and {given[1]}. Keep one"
    if pursuit.outcomes[-1].up_to is not None:
        yield "has up_to in its last outcome, which takes all the rest. Remove it"
    limits = [each.up_to for each in pursuit.outcomes[:-1] if each.up_to is not None]
    for lower, higher in pairwise(limits):
        if higher <= lower:
            yield (
                f"has its outcomes out of order: up_to = {higher} comes after {lower}. "
                "List them from the lowest"
            )
    if given and not pursuit.roll and not set(limits) <= set(RESULTS[:-1]):
        yield "reads up_to against a Result, so keep each from 1 (best) to 5"


def _omissions(pursuit: Pursuit) -> Iterator[str]:
    if pursuit.modifier and not pursuit.battle:
        yield "has a modifier, which only a battle reads. Add it to the roll"
    if len(pursuit.outcomes) > 1 and not (pursuit.roll or pursuit.check or pursuit.battle):
        yield 'has several outcomes, and nothing to choose by. Add roll = "1d6"'
    if any(each.up_to is None for each in pursuit.outcomes[:-1]):
        yield "needs up_to in every outcome but the last"
    if any(each.commission == Commission() for each in pursuit.possible_effects):
        yield 'has an empty commission. Write it like { branch = "infantry", rank = "ensign" }'


def _strays(pursuit: Pursuit) -> Iterator[str]:
    """The keys of a party or a challenge, in a pursuit where nothing would read them."""
    given = pursuit.model_dump(exclude_defaults=True)
    if not pursuit.rival:
        for key in ("most_stake", "loser", "fatal_margin"):
            if key in given:
                yield f"has {key}, which only a challenge reads. Add rival = true"
    if "guest_cost" in given and not pursuit.guests:
        yield "has guest_cost, which only a party reads. Add guests = 8"
    if pursuit.least_guests > (pursuit.guests or 0):
        yield f"asks for more guests than may come. Set guests to {pursuit.least_guests} or more"
    if "winner" in given and not (pursuit.is_company and pursuit.check):
        yield "has winner, which needs a check, and either guests or a rival"


def _of_company(rulebook: Tables, pursuit: Pursuit) -> Iterator[str]:
    if not pursuit.is_company:
        return
    if pursuit.rival and pursuit.guests:
        yield "has both guests and a rival. Keep one"
    if pursuit.rival and not pursuit.check:
        yield 'has a rival, and no check to decide between them. Add check = "equestrian"'
    if pursuit.battle:
        yield "is a battle, which takes no guests and no rival. Remove one or the other"
    if pursuit.weeks > 1:
        yield "is done in company, which takes one week. Remove weeks"
    for outcome in pursuit.outcomes:
        position = rulebook.positions.get(outcome.gain or "")
        if position and position.seats:
            yield (
                f"could give “{outcome.gain}” to all who come, and its seats are limited. "
                "Move that gain to winner"
            )


def _of_needs(rulebook: Tables, where: str, needs: Needs) -> Iterator[str]:
    yield from _unknown(f"{where}.position", needs.position, "position", _with_groups(rulebook))
    for ability in needs.scores:
        yield from _unknown(f"{where}.scores", ability, "ability", _names(rulebook.abilities))
    ranks = [*rulebook.ranks.army, *rulebook.ranks.navy]
    for rank in needs.rank:
        yield from _unknown_name(f"{where}.rank", rank, "rank", ranks)


def _of_effects(rulebook: Tables, where: str, effects: Effects) -> Iterator[str]:
    yield from _unknown(f"{where}gain", effects.gain, "position", _names(rulebook.positions))
    yield from _unknown(f"{where}lose", effects.lose, "position", _with_groups(rulebook))
    for ability in effects.scores:
        yield from _unknown(f"{where}scores", ability, "ability", _names(rulebook.abilities))
    if effects.commission:
        yield from _of_commission(rulebook, f"{where}commission", effects.commission)


def _of_commission(rulebook: Tables, where: str, commission: Commission) -> Iterator[str]:
    branches = [commission.branch] if commission.branch else BRANCHES
    ranks = [name for branch in branches for name in rulebook.ranks_in(branch)]
    noun = f"{commission.branch} rank" if commission.branch else "rank"
    yield from _unknown_name(f"{where}.rank", commission.rank, noun, ranks)
    for name, regiment in rulebook.regiments.items():
        is_named = fold(name) == fold(commission.regiment or "")
        if is_named and regiment.only_in not in (None, *branches):
            yield f"{where}.regiment names the {name}, who are {regiment.only_in}. Give that branch"


def _unknown(where: str, typed: str | None, noun: str, known: Mapping[str, str]) -> Iterator[str]:
    """`known` gives the name of each key, as a GM may have written the one for the other."""
    if typed is None or typed in known:
        return
    keys = {name: key for key, name in known.items()} | {key: key for key in known}
    advice = "Add it, or keep it if this file removes it."
    if near := nearest(typed, keys, limit=1, likeness=ALIKE):
        advice = f"Did you mean “{keys[near[0]]}”?"
    elif known:
        advice += f" They have {some_of(list(known))}."
    yield f"{where} names “{typed}”, and the rules would have no such {noun}. {advice}"


def _unknown_name(
    where: str, typed: str | None, noun: str, names: Collection[str]
) -> Iterator[str]:
    """Unlike a key, the name of a rank or a deployment need not be spelt exactly."""
    if typed and fold(typed) not in map(fold, names):
        yield from _unknown(where, typed, noun, {name: name for name in names})


def _namesakes(table: str, names: Mapping[str, str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for key, name in names.items():
        if not fold(name) or ";" in name:
            yield f"{table}.{key}.name needs a letter or digit, and can have no semicolon"
        elif (other := first.setdefault(fold(name), key)) != key:
            yield f"{table}.{key} has the same name as {table}.{other}. Rename one"


def _names(entries: Mapping[str, Ability | Fixture | Position | Pursuit]) -> dict[str, str]:
    return {key: each.name for key, each in entries.items()}


def _with_groups(rulebook: Tables) -> dict[str, str]:
    groups = {each.group: each.group for each in rulebook.positions.values() if each.group}
    return groups | _names(rulebook.positions)
