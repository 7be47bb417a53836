"""Opening the races that the rulebook gives to a month.

A fixture's race is an ordinary one, which remembers its fixture and its month. The month's end
runs it, or calls it off.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from db import ledger, states
from game.core.scene import Scene
from game.core.turn import Turn
from rules.book.fixtures import Fixture
from rules.book.rulebook import Rulebook
from rules.characters.character import StartingScore, starting_score
from rules.frame import EQUESTRIAN
from rules.names import MAX_NAME, fold, some_of
from rules.racing.race import Race
from rules.racing.rivals import with_names_for_all


@dataclass(frozen=True)
class _Programme:
    """How a month's races differ from the fixtures that a rulebook gives it."""

    missing: dict[str, Fixture]
    altered: list[tuple[Race, Fixture | None]]  # open races, each with what its fixture now is


def open_next_month(turn: Turn) -> None:
    """Open next month's fixtures as this one ends. A redone month has the same rivals."""
    month = turn.campaign.month + 1
    if missing := _programme(turn, turn.rulebook, month).missing:
        _open(
            turn, turn.rulebook, missing, month, seen=_rivals_seen(turn), taken=_names_in_use(turn)
        )


def follow(turn: Turn, rulebook: Rulebook) -> None:
    """Make this month's races agree with a rulebook. One with an entry or a bet keeps its terms."""
    month = turn.campaign.month
    programme = _programme(turn, rulebook, month)
    taken = _names_in_use(turn)
    for race, fixture in programme.altered:
        if race.characters:
            continue
        del taken[race.id]
        if fixture is None:
            turn.draft.remove(race)
            continue
        rivals, rolled = _rivals(turn, rulebook, fixture, known=race.rivals)
        taken[race.id] = _free_name(fixture.name, taken.values())
        amended = replace(_on_terms(race, fixture), name=taken[race.id], rivals=rivals)
        turn.draft.update(race, amended, *rolled)
    _open(turn, rulebook, programme.missing, month, seen={}, taken=taken)


def follow_calendar(turn: Turn) -> None:
    """Bring the races into line with a month that has just been given another name."""
    follow(turn, turn.rulebook)
    if turn.draft.changes():
        turn.record("open_race", f"The fixtures of {turn.campaign.month_name} are set")


def foretell(scene: Scene, rulebook: Rulebook) -> list[str]:
    """Say what adopting a rulebook would do to this month's races."""
    programme = _programme(scene, rulebook, scene.campaign.month)
    lines = []
    if names := [each.name for each in programme.missing.values()]:
        lines.append(f"Entries open at once for {some_of(names)}.")
    for race, fixture in programme.altered:
        if race.characters:
            lines.append(
                f"{race.name} has entries or bets, so it will be run on the terms of its card. "
                "To call it off, use /race cancel."
            )
        else:
            lines.append(f"The card of {race.name} {'changes' if fixture else 'is withdrawn'}.")
    return lines


def _programme(scene: Scene, rulebook: Rulebook, month: int) -> _Programme:
    """A fixture that has had its race this month, whatever came of that, has no other."""
    missing = rulebook.fixtures_in(scene.campaign.calendar.month_of_year(month))
    if not (rulebook.fixtures or scene.rulebook.fixtures):
        return _Programme(missing, altered=[])
    altered: list[tuple[Race, Fixture | None]] = []
    for race in states.fixture_races(scene.reader, scene.campaign.id, month):
        fixture = missing.pop(_key_of(race, missing), None)
        if race.status == "open" and (fixture is None or _differs(race, fixture)):
            altered.append((race, fixture))
    return _Programme(missing, altered)


def _key_of(race: Race, fixtures: Mapping[str, Fixture]) -> str:
    """A fixture is the same one if it has kept either its key or its name."""
    if race.fixture in fixtures:
        return str(race.fixture)
    return next((key for key, each in fixtures.items() if fold(each.name) == fold(race.name)), "")


def _differs(race: Race, fixture: Fixture) -> bool:
    is_renamed = race.name not in (fixture.name, _numbered(fixture.name, 2))
    has_other_field = len(race.rivals) != fixture.rival_count
    return is_renamed or has_other_field or _on_terms(race, fixture) != race


def _on_terms(race: Race, fixture: Fixture) -> Race:
    names = _rival_names(fixture, key=race.fixture, month=race.month)
    if race.rival_names == fixture.rival_names and len(race.rivals) == fixture.rival_count:
        names = race.rival_names  # a race of an earlier release keeps its numbered rivals
    return replace(
        race,
        fee=fixture.fee,
        prize=fixture.prize,
        fame=fixture.fame,
        rival_names=names,
    )


def _rival_names(fixture: Fixture, key: str | None, month: int | None) -> tuple[str, ...]:
    return with_names_for_all(fixture.rival_names, fixture.rival_count, occasion=f"{month} {key}")


def _open(
    turn: Turn,
    rulebook: Rulebook,
    fixtures: Mapping[str, Fixture],
    month: int,
    seen: Mapping[str, Sequence[int]],
    taken: dict[int, str],
) -> None:
    """The limit on open races does not hold a fixture back, as it is gone in a month."""
    for number, (key, fixture) in enumerate(fixtures.items(), turn.next_id(Race)):
        rivals, rolled = _rivals(turn, rulebook, fixture, known=seen.get(key, ()))
        taken[number] = _free_name(fixture.name, taken.values())
        race = Race(
            id=number,
            name=taken[number],
            fee=fixture.fee,
            prize=fixture.prize,
            rivals=rivals,
            rival_names=_rival_names(fixture, key, month),
            fame=fixture.fame,
            at_month_end=True,
            fixture=key,
            month=month,
        )
        turn.draft.add(race, *rolled)


def _rivals(
    turn: Turn, rulebook: Rulebook, fixture: Fixture, known: Sequence[int]
) -> tuple[tuple[int, ...], list[StartingScore]]:
    """Return the rivals' scores, and the rolls for those that were not `known`."""
    kept = known[: fixture.rival_count]
    rolled = [
        starting_score(rulebook, EQUESTRIAN, turn.dice())
        for _ in range(fixture.rival_count - len(kept))
    ]
    return (*kept, *(each.score for each in rolled)), rolled


def _rivals_seen(scene: Scene) -> dict[str, Sequence[int]]:
    """The rivals' scores that undone ends of this month gave to each fixture."""
    seen: dict[str, Sequence[int]] = {}
    campaign = scene.campaign
    for action in ledger.undone_closings(scene.reader, campaign.id, campaign.month):
        if action.month != campaign.month:
            continue
        for change in action.changes:
            if change.kind == "race" and change.before is None and change.after:
                key = change.after.get("fixture", "")
                seen[key] = max(seen.get(key, ()), change.after["rivals"], key=len)
    return seen


def _names_in_use(turn: Turn) -> dict[int, str]:
    races = map(turn.draft.latest, states.open_races(turn.reader, turn.campaign.id))
    return {each.id: each.name for each in races if each.status == "open"}


def _free_name(name: str, taken: Collection[str]) -> str:
    """Commands find an open race by its name, so one that a GM has used gains a number."""
    folded = set(map(fold, taken))
    variants = chain([name], (_numbered(name, number) for number in count(2)))
    return next(each for each in variants if fold(each) not in folded)


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name[: MAX_NAME - len(suffix)].rstrip() + suffix
