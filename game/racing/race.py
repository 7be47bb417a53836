"""A race before it is run: its card, its entries and its bets."""

from dataclasses import dataclass, replace
from fractions import Fraction

from db import states
from game.core.kept_dice import recall, runs_race
from game.core.lock import seen_changes
from game.core.reports import Receipt, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.racing import payouts
from game.stable import stable as stables
from game.stable.stable import Stable, find_mount, purse_text
from rules.characters.character import Character, starting_score
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, MAX_AMOUNT, MAX_FIELD, Quality
from rules.names import clean_name, find, fold, some_of
from rules.numbers import crowns_text
from rules.racing.race import Entry, Race, Unrun, chances
from rules.racing.rivals import with_names_for_all
from rules.stable.mounts import Mount, effect_text, race_mount

MAX_OPEN_RACES = 50

Which = str | int | None  # a typed name, a button's id, or the only open race


@dataclass(frozen=True)
class Starter:
    key: int  # as a bet names it
    name: str
    score: int
    mount: Mount | None
    chance: Fraction
    staked: int


@dataclass(frozen=True)
class RaceCard(Report):
    campaign: int
    race: Race
    starters: list[Starter]
    takes_bets: bool = False
    is_frozen: bool = False  # it was run in a month's end that has been undone
    about: str | None = None  # what the rulebook says of a fixture
    home: int | None = None  # the channel in which a fixture's card belongs

    @property
    def pool(self) -> int:
        return sum(each.staked for each in self.starters)


@dataclass(frozen=True)
class EntryChoice(Report):
    """The mounts on which a character could enter a race, where there is not just one."""

    race: Race
    stable: Stable
    mounts: list[Mount]


@dataclass(frozen=True)
class Entered(Report):
    """An entry, with the card as it now is."""

    receipt: Receipt
    card: RaceCard
    purchase: Receipt | None = None  # of the mount, if it was bought for this race


def open_race(
    turn: Turn,
    name: str,
    fee: int,
    prize: int,
    rivals: int,
    *,
    rival_names: str | None = None,
    fame: int = 0,
    at_month_end: bool = False,
) -> RaceCard:
    turn.require_gm()
    names = tuple(clean_name(each) for each in (rival_names or "").split(";") if each.strip())
    if 0 < rivals < len(names):
        raise Refusal(
            f"You named {len(names)} rivals, but asked for {rivals}.", "Leave the number out."
        )
    rivals = rivals or len(names)
    if not 0 <= fame <= MAX_AMOUNT:
        raise Refusal(f"Keep the fame from 0 to {MAX_AMOUNT:,} Social Points.")
    name = clean_name(name)
    others = states.open_races(turn.reader, turn.campaign.id)
    if not (0 <= fee <= MAX_AMOUNT and 0 <= prize <= MAX_AMOUNT):
        raise Refusal(f"Keep the fee and the prize from 0 to {crowns_text(MAX_AMOUNT)}.")
    if not 0 <= rivals < MAX_FIELD:
        raise Refusal(f"A field holds {MAX_FIELD}.", f"Choose from 0 to {MAX_FIELD - 1} rivals.")
    if len(others) >= MAX_OPEN_RACES:
        raise Refusal(f"{MAX_OPEN_RACES} races are open.", "Run or cancel one first. See /play.")
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"A race called {name} is open already.", "Choose another name.")
    rolled = [starting_score(turn.rulebook, EQUESTRIAN, turn.dice()) for _ in range(rivals)]
    number = turn.next_id(Race)
    race = Race(
        id=number,
        name=name,
        fee=fee,
        prize=prize,
        rivals=tuple(each.score for each in rolled),
        rival_names=with_names_for_all(names, rivals, occasion=f"{number} {name}"),
        fame=fame,
        at_month_end=at_month_end,
    )
    if len(set(map(fold, names))) < len(names):
        raise Refusal("Two rivals have the same name.", "Give each its own.")
    turn.draft.add(race, *rolled)
    turn.record("open_race", f"Entries open for {name}")
    return card(turn, race.id)


def card(scene: Scene, number: int) -> RaceCard:
    race = scene.get(Race, number)
    if race.status != "open":
        return RaceCard(scene.campaign.id, race, [])
    rulebook = scene.rulebook
    has_known_dice = race.at_month_end and race.id in recall(scene).races
    fixture = rulebook.fixtures.get(race.fixture or "")
    return RaceCard(
        scene.campaign.id,
        race,
        _starters(scene, race),
        takes_bets=rulebook.race.betting and not has_known_dice,
        is_frozen=_is_frozen(scene, race),
        about=fixture.about if fixture else None,
        home=scene.campaign.posts_in if race.fixture else None,
    )


def _starters(scene: Scene, race: Race) -> list[Starter]:
    rulebook = scene.rulebook
    field: list[tuple[int, str, int, Mount | None]] = [
        (rider.id, rider.name, rider.scores[EQUESTRIAN], mount)
        for rider, mount in riders(scene, race)
    ]
    for number, score in enumerate(race.rivals, 1):
        field.append((-number, race.rival(number), score, None))
    form = [
        (score, rulebook.mounts.of(mount.quality if mount else rulebook.race.rival_mount).steps)
        for _, _, score, mount in field
    ]
    return [
        Starter(key, name, score, mount, chance, staked=race.staked_on(key))
        for (key, name, score, mount), chance in zip(field, chances(rulebook, form), strict=True)
    ]


def enter_or_choose(turn: Turn, number: int) -> Receipt | EntryChoice:
    """Enter the active character at once, if it has just one mount that could run."""
    race = find_open(turn, number)
    character = turn.own_character(None)
    _require_place(turn, race, character)
    stable = stables.show(turn, character.id)
    taken = {entry.mount for entry in race.entries}
    free = [each for each in stable.mounts if each.id not in taken]
    if len(free) == 1:
        return enter(turn, which=number, mount_name=free[0].name, who=character.id)
    return EntryChoice(race, stable, free)


def buy_and_enter(turn: Turn, number: int, who: Who, quality: Quality, name: str) -> Entered:
    """Buy a mount and enter on it. If the entry is refused, nothing is bought."""
    character = turn.own_character(who)
    _require_place(turn, find_open(turn, number), character)
    purchase = stables.buy(turn, name, quality, who=character.id, is_last=False)
    receipt = enter(turn, which=number, mount_name=name, who=character.id)
    return Entered(receipt, card(turn, number), purchase)


def enter(
    turn: Turn, *, which: Which = None, mount_name: str | None = None, who: Who = None
) -> Receipt:
    race = find_open(turn, which)
    character = turn.own_character(who)
    _require_place(turn, race, character)
    mount = _mount_to_enter(race, character, turn.stable(character), mount_name)
    rider = turn.draft.update(character, character.charged(race.fee, f"Entering {race.name}"))
    turn.draft.update(race, replace(race, entries=(*race.entries, Entry(rider.id, mount.id))))
    turn.draft.touch(mount)
    effect = effect_text(turn.rulebook.mounts.of(mount.quality).steps)
    details = [f"On this {mount.breed}, the Equestrian Result is {effect}."]
    if race.fee:
        details.append(f"The fee is {crowns_text(race.fee)}. {purse_text(character, rider)}")
    return turn.receipt("enter", f"{rider.name} enters {race.name} on {mount.name}", *details)


def _require_place(scene: Scene, race: Race, character: Character) -> None:
    for rider, _ in riders(scene, race):
        if rider.id == character.id or (rider.player and rider.player == character.player):
            raise Refusal(
                f"{rider.name} is entered in {race.name} already, and a player has one entry.",
                "To change it, withdraw first. See /play for its card.",
            )
    if race.field >= MAX_FIELD:
        raise Refusal(
            f"{race.name} is full, at {MAX_FIELD} runners.",
            "Ask the GM for another race, or see /play.",
        )


def withdraw(turn: Turn, which: Which = None, who: Who = None) -> Receipt:
    race = find_open(turn, which)
    if who is None:  # the player's own entry, whichever character is active
        own = [each.id for each, _ in riders(turn, race) if turn.plays(each)]
        is_active_entered = turn.active is not None and turn.active.id in own
        if own and not is_active_entered:
            who = own[0]
    character = turn.own_character(who)
    entry = next((each for each in race.entries if each.character == character.id), None)
    if entry is None:
        raise Refusal(f"{character.name} is not entered in {race.name}.", "See /play for its card.")
    rider = scratch(turn, race, entry)
    refund = [f"The fee is refunded. {purse_text(character, rider)}"] if race.fee else []
    return turn.receipt("withdraw", f"{character.name} withdraws from {race.name}", *refund)


def scratch(turn: Turn, race: Race, entry: Entry, *, is_withdrawn: bool = True) -> Character:
    """Take an entry off the card, and refund its fee and the stakes on it."""
    payouts.refund(turn, race, lambda bet: bet.runner == entry.character)
    race = turn.draft.latest(race)
    rest = tuple(each for each in race.entries if each != entry)
    turn.draft.update(race, replace(race, entries=rest))
    turn.draft.touch(turn.get(Mount, entry.mount))
    rider = turn.current(Character, entry.character)
    unrun = Unrun(race.name, race.fee, is_withdrawn=is_withdrawn)
    return turn.draft.update(rider, rider.paid(race.fee), unrun)


def cancel(turn: Turn, which: Which) -> Receipt:
    turn.require_gm()
    race = find_open(turn, which)
    names = [each.name for each in call_off(turn, race)]
    details = []
    if race.fee and names:
        details.append(f"The fee of {crowns_text(race.fee)} goes back to {some_of(names)}.")
    if race.bets:
        details.append("Every stake goes back.")
    return turn.receipt("cancel_race", f"{race.name} is cancelled", *details)


def call_off(turn: Turn, race: Race) -> list[Character]:
    """Close a race unrun, refund its fees and stakes, and return those who had entered."""
    payouts.refund(turn, race, lambda bet: True)
    entered = [scratch(turn, race, entry, is_withdrawn=False) for entry in race.entries]
    turn.draft.update(race, replace(turn.draft.latest(race), status="cancelled"))
    return entered


def _is_frozen(scene: Scene, race: Race) -> bool:
    return race.at_month_end and any(map(runs_race, seen_changes(scene, ("race", race.id))))


def find_open(scene: Scene, which: Which) -> Race:
    if isinstance(which, int):
        race = scene.get(Race, which)
        if race.status != "open":
            raise Refusal(f"{race.name} has been {race.status}.", "A GM opens the next. See /play.")
        return race
    races = states.open_races(scene.reader, scene.campaign.id)
    if not races:
        raise Refusal("No race is open.", "A GM opens one with /race open, or from /play.")
    if which is not None:
        return find(which, [(race.name, race) for race in races], "open race")
    if len(races) > 1:
        names = some_of([race.name for race in races])
        raise Refusal(f"Several races are open: {names}.", "Name one in the race option.")
    return races[0]


def riders(scene: Scene, race: Race) -> list[tuple[Character, Mount]]:
    entered = states.several(
        scene.reader, Character, scene.campaign.id, [each.character for each in race.entries]
    )
    mounts = states.several(
        scene.reader, Mount, scene.campaign.id, [each.mount for each in race.entries]
    )
    return [(entered[each.character], mounts[each.mount]) for each in race.entries]


def _mount_to_enter(
    race: Race, character: Character, stable: list[Mount], typed: str | None
) -> Mount:
    taken = {entry.mount for entry in race.entries}
    if typed is None:
        free = [each for each in stable if each.id not in taken]
        mount = race_mount(character, free or stable)
    else:
        mount = find_mount(typed, character, stable)
    if mount is None:
        raise Refusal(
            "A race needs an owned or borrowed mount.",
            "Buy one with /stable buy, or ask a friend to use /stable lend.",
        )
    if mount.id in taken:
        raise Refusal(
            f"{mount.name} already runs in {race.name}.",
            "Buy or borrow another, or name one with /race enter.",
        )
    return mount
