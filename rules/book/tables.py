"""The shape of the rulebook: every key, and the values that it allows."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from rules.book.chapters import MAX_POSITIONS, MAX_PURSUITS, Key, Position, Pursuit, as_key
from rules.book.fixtures import MAX_FIXTURES, Fixture
from rules.book.section import Section
from rules.book.values import (
    exactly,
    hundredths,
    known_keys,
    lines,
    table_of,
    text,
    whole,
    whole_or_false,
)
from rules.errors import Refusal
from rules.frame import (
    BRANCHES,
    EQUESTRIAN,
    HUNTING,
    MAX_SCORE,
    MILITARY,
    MIN_SCORE,
    RESULTS,
    ROWS,
    Branch,
    Quality,
)
from rules.names import MAX_NAME, find, fold, is_whole, matches
from rules.obstacles import AbilityGone, Obstructed

MAX_ABILITIES = 20
MAX_ENTRIES = 120  # ranks in a service, regiments, deployments
MAX_ABILITY_NAME = 24
# Abilities share the roster's header and /gm adjust with these.
RESERVED_NAMES = (
    "name",
    "player",
    "crowns",
    "social_points",
    "branch",
    "rank",
    "regiment",
    "status",
    "mounts",
    "weeks",
    "month",
)
Crowns = Annotated[int, whole(0, 1_000_000)]
Modifier = Annotated[int, whole(-20, 20)]
ModifierByResult = Annotated[tuple[Modifier, ...], exactly(6)]
Prices = Annotated[tuple[Crowns, ...], exactly(4)]
Gains = Annotated[tuple[Annotated[int, hundredths(1, 900)], ...], exactly(4)]
Cap = Annotated[int, hundredths(MIN_SCORE, MAX_SCORE)]
Phrase = Annotated[str, text(MAX_NAME)]
Phrases = Annotated[tuple[Phrase, ...], lines(MAX_ABILITIES)]
Narration = Annotated[tuple[Annotated[str, text(300)], ...], lines(20)]
TableRow = Annotated[tuple[Annotated[int, whole(1, 6)], ...], exactly(6)]
DeathNumbers = Annotated[tuple[Annotated[int, whole(0, 30)], ...], exactly(6)]
Small = Annotated[int, whole(0, 100)]
HonourNumbers = Annotated[tuple[Annotated[int | None, whole_or_false(0, 30)], ...], exactly(6)]
DiceCount = Annotated[int, whole(0, 10)]
_ALSO_CALLED = {"riding": EQUESTRIAN, "ride": EQUESTRIAN, "horsemanship": EQUESTRIAN}


def _numbered(keys: Collection[int]) -> BeforeValidator:
    return BeforeValidator(lambda table: known_keys(table, list(map(str, keys))))


class Characters(Section):
    starting_crowns: Crowns
    allowance: Crowns
    per_player: Small
    debts: bool = False


class Society(Section):
    levels: bool
    starting_level: Annotated[int, whole(1, 100)]
    lowest_level: Annotated[int, whole(1, 100)]
    points_to_hold: Small
    points_to_rise: Small
    support: Crowns
    most_change: Annotated[int, whole(1, 10)]


class CheckRules(Section):
    score_change: Annotated[tuple[Annotated[int, hundredths(-900, 900)], ...], exactly(6)]
    social_dice: Annotated[tuple[Annotated[int, whole(-10, 10)], ...], exactly(6)]
    table: Annotated[dict[int, TableRow], _numbered(ROWS)]


class Training(Section):
    crowns: Prices
    gain: Gains
    cap: Cap


class OwnTraining(Section):
    """The ways in which an ability's courses differ from the common ones."""

    crowns: Prices | None = None
    gain: Gains | None = None
    cap: Cap | None = None


class Ability(Section):
    name: Annotated[str, text(MAX_ABILITY_NAME)]
    starting_dice: Annotated[int, whole(0, 3)] = 1
    starting_bonus: Annotated[int, whole(-10, 10)] = 0
    training: OwnTraining = OwnTraining()
    outing_price: Crowns = 0
    outings_per_month: Annotated[int | None, whole_or_false(0, 100)] = None
    outing: Phrase | None = None
    outing_with: Phrase | None = None
    repute: Annotated[tuple[Phrase, ...], exactly(10)] = (
        "lamentable",
        "hopeless",
        "a novice",
        "passable",
        "capable",
        "accomplished",
        "polished",
        "distinguished",
        "renowned",
        "a paragon",
    )
    verdicts: Annotated[tuple[Phrase, ...], exactly(6)] = (
        "A triumph",
        "A fine showing",
        "A fair showing",
        "A poor showing",
        "A sorry showing",
        "A disgrace",
    )
    narration: Annotated[dict[int, Narration], _numbered(RESULTS)] = {}


class Breed(Section):
    price: Crowns
    steps: Annotated[int, whole(-5, 5)]


class Mounts(Section):
    resale_percent: Annotated[int, whole(0, 100)]
    hired: Quality
    stabling: Crowns = 0
    inferior: Breed
    normal: Breed
    purebred: Breed

    def of(self, quality: Quality) -> Breed:
        breed: Breed = getattr(self, quality)
        return breed


class Service(Section):
    equestrian_needed: Cap


class BranchRules(Section):
    first_rank: Phrase | None = None
    must_ride: bool = False
    free_lessons: Phrases = ()
    duty_lessons: Phrases = ()


class Rank(Section):
    death_modifier: Modifier = 0
    duty_weeks: Annotated[int, whole(0, 4)] = 0
    only_in: Branch | None = None
    must_ride: bool = False
    trains_on_duty: bool = False
    need_not_ride: bool = False  # even in a branch that must
    pay: Crowns = 0
    plunder_modifier: Modifier = 0
    promotes_to: Phrase | None = None
    social_points: Annotated[int, whole(-1000, 1000)] = 0  # each month


class Ranks(Section):
    army: Annotated[dict[Phrase, Rank], table_of(MAX_ENTRIES)]
    navy: Annotated[dict[Phrase, Rank], table_of(MAX_ENTRIES)]


class Regiment(Section):
    also_called: Phrases = ()
    only_in: Branch | None = None
    death_modifier: Modifier = 0
    free_lessons: Phrases = ()


class HonoursTable(Section):
    mention: HonourNumbers = (None,) * 6
    promotion: HonourNumbers = (None,) * 6
    plunder: HonourNumbers = (None,) * 6
    plunder_dice: Annotated[tuple[DiceCount, ...], exactly(6)] = (1,) * 6
    plunder_crowns: Annotated[tuple[Crowns, ...], exactly(6)] = (50,) * 6


class BattleRules(Section):
    riding: ModifierByResult
    deployments: Annotated[dict[Phrase, DeathNumbers], table_of(MAX_ENTRIES)]
    honours: Annotated[dict[Phrase, HonoursTable], table_of(MAX_ENTRIES)] = {}
    honours_riding: ModifierByResult = (0,) * 6
    honours_bravery: Annotated[int, whole(0, 5)] = 0
    mention_dice: DiceCount = 0

    def named(self, deployment: str) -> str:
        """A deployment's own spelling, from any."""
        return next(name for name in self.deployments if fold(name) == fold(deployment))

    def honours_in(self, deployment: str) -> HonoursTable | None:
        for name, table in self.honours.items():
            if fold(name) == fold(deployment):
                return table
        return None


class RaceRules(Section):
    riding: ModifierByResult
    rival_mount: Quality
    betting: bool = True


class Tables(Section):
    """Every table, each checked by itself. A `Rulebook` is these once they hang together."""

    characters: Characters
    society: Society
    check: CheckRules
    training: Training
    mounts: Mounts
    service: Service
    branches: Annotated[
        dict[Branch, BranchRules], BeforeValidator(lambda table: known_keys(table, BRANCHES))
    ]
    ranks: Ranks
    regiments: Annotated[dict[Phrase, Regiment], table_of(MAX_ENTRIES)]
    battle: BattleRules
    race: RaceRules
    abilities: Annotated[
        dict[Annotated[str, text(MAX_ABILITY_NAME)], Ability], table_of(MAX_ABILITIES)
    ]
    pursuits: Annotated[dict[Key, Pursuit], table_of(MAX_PURSUITS)] = {}
    positions: Annotated[dict[Key, Position], table_of(MAX_POSITIONS)] = {}
    fixtures: Annotated[dict[Key, Fixture], table_of(MAX_FIXTURES)] = {}

    @property
    def practised(self) -> dict[str, Ability]:
        """The abilities that can be checked and trained."""
        return {key: ability for key, ability in self.abilities.items() if key != MILITARY}

    def find_ability(self, typed: str) -> str:
        """Find an ability by its key, which outlasts a renaming, or else by its name."""
        return self._find(typed, self.ability_names())

    def find_practised(self, typed: str) -> str:
        if typed in self.abilities:
            return self.require_practised(typed)
        named = [(ability.name, key) for key, ability in self.practised.items()]
        if not matches(typed, named) and matches(typed, self.ability_names()):
            return self.require_practised(MILITARY)
        return self.require_practised(self._find(typed, named))

    def _find(self, typed: str, named: list[tuple[str, str]]) -> str:
        if typed in self.abilities:
            return typed
        if fold(typed) in _ALSO_CALLED and not matches(typed, named):
            return _ALSO_CALLED[fold(typed)]
        return find(typed, named, "ability")

    def require_practised(self, key: str) -> str:
        if key == MILITARY:
            raise Refusal("Only battles read Military Ability.", "Choose another ability.")
        if key not in self.abilities:
            raise Obstructed(AbilityGone(key), "Choose another.")
        return key

    def find_pursuit(self, typed: str) -> str:
        """The key of a pursuit, from that key or from its name."""
        return _find_entry(typed, self.pursuits, "pursuit")

    def find_position(self, typed: str) -> str:
        return _find_entry(typed, self.positions, "position")

    def fixtures_in(self, month_of_year: int) -> dict[str, Fixture]:
        """The fixtures of a month, by their keys. January is 1."""
        return {key: each for key, each in self.fixtures.items() if month_of_year in each.months}

    def __hash__(self) -> int:
        """Hash by identity, so that what is worked out from it can be cached. It never changes."""
        return id(self)

    def ability_names(self) -> list[tuple[str, str]]:
        return [(ability.name, key) for key, ability in self.abilities.items()]

    @lru_cache(maxsize=512)  # noqa: B019 (few rulebooks are in use, and they are cached too)
    def courses(self, ability: str) -> Training:
        own = self.abilities[ability].training
        return self.training.model_copy(update={key: value for key, value in own if value})

    def ranks_in(self, branch: Branch) -> dict[str, Rank]:
        if branch == "civilian":
            return {}
        ranks = self.ranks.navy if branch == "navy" else self.ranks.army
        return {name: rank for name, rank in ranks.items() if rank.only_in in (None, branch)}

    @model_validator(mode="after")
    def _abilities_are_distinct(self) -> Self:
        for key in (HUNTING, EQUESTRIAN, MILITARY):
            if key not in self.abilities:
                raise ValueError(f"abilities.{key} cannot be removed")
        taken = {fold(name) for name in RESERVED_NAMES}
        for key, ability in self.abilities.items():
            names = {fold(key), fold(ability.name)}
            if names & taken or not key.isidentifier():
                raise ValueError(
                    f"abilities.{key} needs a name of letters that no other ability has, "
                    f"and that is none of: {', '.join(RESERVED_NAMES)}"
                )
            taken |= names
        return self

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        references: list[tuple[str, Collection[str], Collection[str]]] = [
            (f"regiments.{name}.free_lessons", regiment.free_lessons, self.practised)
            for name, regiment in self.regiments.items()
        ]
        for branch, rules in self.branches.items():
            first_rank = [rules.first_rank] if rules.first_rank else []
            references += [
                (f"branches.{branch}.free_lessons", rules.free_lessons, self.practised),
                (f"branches.{branch}.duty_lessons", rules.duty_lessons, self.practised),
                (f"branches.{branch}.first_rank", first_rank, self.ranks_in(branch)),
            ]
        for key, named, allowed in references:
            for name in named:
                if name not in allowed:
                    raise ValueError(f"{key} names “{name}”; allowed: {', '.join(allowed)}")
        return self


def _find_entry(typed: str, entries: Mapping[str, Pursuit | Position], noun: str) -> str:
    named = [(each.name, key) for key, each in entries.items()]
    is_a_name = any(is_whole(typed, name) for name, _ in named)
    if not is_a_name and as_key(typed) in entries:
        return as_key(typed)
    advice = "" if entries else f"The rules here have no {noun}s. A GM can add them."
    return find(typed, named, noun, advice)
