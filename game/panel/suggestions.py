"""What to offer while a member types. Each function gives (label, value) pairs.

Discord runs no command's checks for autocomplete, so each of these makes its own.
"""

from collections.abc import Iterable, Mapping

from db import states
from game.characters import adjustment, standings
from game.characters.fields import columns
from game.core import cast
from game.core.scene import Scene
from game.racing import race as racing
from rules.book.chapters import Pursuit
from rules.characters.fields import PLAYERS_OWN
from rules.frame import BRANCHES, MILITARY, Branch
from rules.lessons.courses import offers
from rules.month.schedule import offset_refusal, schedule_clocks
from rules.month.zones import OFFSET, zone_names
from rules.names import LABEL_MARK, fold, suggest
from rules.numbers import counted, crowns_text, percent, signed_score
from rules.stable.mounts import HIRED_NAME, Mount

MOST = 25
LONGEST = 100

Filled = Mapping[str, str]  # the command's other options, so far
Suggestions = list[tuple[str, str | int]]


def plain(typed: str, names: Iterable[str]) -> Suggestions:
    return list(suggest(typed, ((name, name) for name in names), MOST))


def any_characters(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    """Offer the living and then the rest, for commands that only read."""
    listed = sorted(scene.listed(), key=lambda each: each.status != "alive")
    described = [(each.name, "" if each.status == "alive" else each.status) for each in listed]
    return _detailed(typed, described)


def living_characters(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    return plain(typed, (each.name for each in _own_first(scene)))


def controlled_characters(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    living = _own_first(scene)
    return plain(typed, (each.name for each in living if scene.is_gm or scene.plays(each)))


def played_characters(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    return plain(typed, (each.name for each in _own_first(scene) if scene.plays(each)))


def gm_characters(scene: Scene, who: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    return living_characters(scene, who, filled)


def several_characters(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    """Complete the last of several names that are parted by semicolons."""
    scene.require_gm()
    head, mark, last = typed.rpartition(";")
    names = [each.name for each in _own_first(scene)]
    if not mark:
        names.append(adjustment.EVERYBODY)
    lists = [f"{head}{mark} {name}".strip() for name, _ in plain(last.strip(), names)]
    return [(each, each) for each in lists if len(each) <= LONGEST]


def own_fields(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    titles = columns(scene).titles if scene.is_gm else []
    found = [name for name in dict.fromkeys([*PLAYERS_OWN, *titles]) if fold(typed) in fold(name)]
    return plain(typed, found)


def recurring_labels(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    character = scene.character(filled.get("character"))
    labels = [each.label for each in character.recurring if fold(typed) in fold(each.label)]
    return plain(typed, labels)


def runners(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    race = racing.find_open(scene, filled.get("race"))
    shown = racing.card(scene, race.id)
    return _detailed(
        typed, ((each.name, f"{percent(each.chance)} to win") for each in shown.starters)
    )


def rideable_mounts(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    character = scene.own_character(filled.get("character"))
    hired = (HIRED_NAME, scene.rulebook.mounts.hired)
    return _detailed(typed, [*_breeds(scene.stable(character)), hired])


def stabled_mounts(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    character = scene.own_character(filled.get("character"))
    return _detailed(typed, _breeds(scene.stable(character)))


def owned_mounts(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    character = scene.own_character(filled.get("character"))
    owned = [mount for mount in scene.stable(character) if mount.owner == character.id]
    return _detailed(typed, _breeds(owned))


def abilities(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    return plain(typed, (name for name, key in scene.rulebook.ability_names() if key != MILITARY))


def courses(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    ability = scene.rulebook.find_practised(filled.get("ability") or "hunting")
    named = filled.get("character")
    pupil = scene.own_character(named) if named else scene.active
    offered = offers(scene.rulebook, ability, pupil)
    typed_first = sorted(offered, key=lambda each: str(each.weeks) != typed)
    found: Suggestions = []
    for offer in typed_first:
        length = counted(offer.weeks, "week")
        price = crowns_text(offer.price) if offer.price else "free"
        gain = f"{signed_score(offer.gain)} {scene.rulebook.abilities[ability].name}"
        found.append((LABEL_MARK.join([length, price, gain]), offer.weeks))
    return found


def pursuits(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    listed = scene.rulebook.pursuits.values()
    return _detailed(typed, ((each.name, _sort_of(each)) for each in listed))


def _sort_of(pursuit: Pursuit) -> str:
    if pursuit.is_company:
        return "a challenge" if pursuit.rival else "a party"
    return counted(pursuit.weeks, "week")


def positions(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    listed = scene.rulebook.positions.values()
    return _detailed(typed, ((each.name, each.group_name) for each in listed))


def races(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    found = states.open_races(scene.reader, scene.campaign.id)
    return _detailed(typed, ((race.name, counted(race.field, "runner")) for race in found))


def ranks(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    names = [name for branch in _branches(filled) for name in scene.rulebook.ranks_in(branch)]
    return plain(typed, dict.fromkeys(names))


def regiments(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    listed = scene.rulebook.regiments.items()
    return plain(
        typed, (name for name, each in listed if each.only_in in (None, *_branches(filled)))
    )


def deployments(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    return plain(typed, scene.rulebook.battle.deployments)


def fields(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    return plain(typed, (name for name, _ in adjustment.field_names(scene.rulebook)))


def rankings(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    return plain(typed, (name for name, _ in standings.measures(scene.rulebook)))


def zones(scene: Scene, typed: str, filled: Filled) -> Suggestions:
    scene.require_gm()
    if OFFSET.search(typed):
        return [(f"⚠️ {offset_refusal()}", typed)]
    if clocks := schedule_clocks(typed):
        return [(zone, zone) for zone in clocks[:MOST]]
    # A name without a region, such as MST, may be one that is refused.
    offered = (name for name in zone_names() if "/" in name or name == "UTC")
    return plain(typed, (name for name in offered if fold(typed) in fold(name)))


def _own_first(scene: Scene) -> list[states.Listed]:
    """Return the living, with the member's own first."""
    return sorted(cast.living(scene), key=lambda each: not scene.plays(each))


def _branches(filled: Filled) -> list[Branch]:
    return [branch for branch in BRANCHES if filled.get("branch", branch) == branch]


def _breeds(mounts: Iterable[Mount]) -> list[tuple[str, str]]:
    return [(mount.name, mount.breed) for mount in mounts]


def _detailed(typed: str, described: Iterable[tuple[str, str]]) -> Suggestions:
    return [
        (name + LABEL_MARK + details if details else name, name)
        for name, details in suggest(typed, described, MOST)
    ]
