"""Races: the card, its entries, and the running."""

from dataclasses import dataclass, replace

from db import states
from game.core.outcomes import Outcome, Receipt, Recorded
from game.core.scene import Scene
from game.core.turn import Turn
from game.play.stable import find_mount, purse_text
from rules.character import Character, starting_score
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, MAX_AMOUNT
from rules.mounts import Mount, effect_text, race_mount, ridden
from rules.names import clean_name, find, fold, some_of
from rules.numbers import counted, crowns_text
from rules.race import MAX_FIELD, MIN_FIELD, Entry, Finish, Race, finish, ride, ride_rivals

MAX_OPEN_RACES = 50

Which = str | int | None  # a typed name, a button's id, or the only open race


@dataclass(frozen=True)
class RaceCard(Outcome):
    campaign: int
    race: Race
    riders: list[tuple[Character, Mount]]


@dataclass(frozen=True)
class RaceOpened(Recorded):
    card: RaceCard


@dataclass(frozen=True)
class RaceRun(Recorded):
    race: Race
    finishes: list[Finish]


async def open_race(turn: Turn, name: str, fee: int, prize: int, rivals: int) -> RaceOpened:
    turn.require_gm()
    name, others = clean_name(name), await states.open_races(turn.reader, turn.campaign.id)
    if not (0 <= fee <= MAX_AMOUNT and 0 <= prize <= MAX_AMOUNT):
        raise Refusal(f"Keep the fee and the prize from 0 to {crowns_text(MAX_AMOUNT)}.")
    if not 0 <= rivals < MAX_FIELD:
        raise Refusal(f"A field holds {MAX_FIELD}.", f"Choose from 0 to {MAX_FIELD - 1} rivals.")
    if len(others) >= MAX_OPEN_RACES:
        raise Refusal(f"{MAX_OPEN_RACES} races are open.", "Run or cancel one first.")
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"A race called {name} is open already.", "Choose another name.")
    rolled = [starting_score(turn.rulebook, EQUESTRIAN, turn.dice()) for _ in range(rivals)]
    race = Race(await turn.next_id(Race), name, fee, prize, tuple(each.score for each in rolled))
    turn.draft.add(race, *rolled)
    stamp = turn.record("open_race", f"Entries open for {name}")
    return RaceOpened(stamp, RaceCard(turn.campaign.id, race, []))


async def card(scene: Scene, number: int) -> RaceCard:
    race = await scene.get(Race, number)
    riders = await _riders(scene, race) if race.status == "open" else []
    return RaceCard(scene.campaign.id, race, riders)


async def enter(turn: Turn, which: Which, mount_name: str | None, typed: str | None) -> Receipt:
    race, character = await _open(turn, which), await turn.own_character(typed)
    for rider, _ in await _riders(turn, race):
        if rider.id == character.id or (rider.player and rider.player == character.player):
            raise Refusal(
                f"{rider.name} is entered in {race.name} already, and a player has one entry.",
                "To change it, use /race withdraw first.",
            )
    if race.field >= MAX_FIELD:
        raise Refusal(
            f"{race.name} is full, at {MAX_FIELD} runners.", "Ask the GM for another race."
        )
    mount = _mount_to_enter(race, character, await turn.stable(character), mount_name)
    rider = turn.draft.update(character, character.charged(race.fee, f"Entering {race.name}"))
    turn.draft.update(race, replace(race, entries=(*race.entries, Entry(rider.id, mount.id))))
    turn.draft.touch(mount)
    effect = effect_text(turn.rulebook.mounts.of(mount.quality).steps)
    details = [f"On this {mount.breed}, the Equestrian Result is {effect}."]
    if race.fee:
        details.append(f"The fee is {crowns_text(race.fee)}. {purse_text(character, rider)}")
    return turn.receipt("enter", f"{rider.name} enters {race.name} on {mount.name}", *details)


async def withdraw(turn: Turn, which: Which, typed: str | None) -> Receipt:
    race, character = await _open(turn, which), await turn.own_character(typed)
    entry = next((each for each in race.entries if each.character == character.id), None)
    if entry is None:
        raise Refusal(f"{character.name} is not entered in {race.name}.", "Enter with /race enter.")
    rider = await scratch(turn, race, entry)
    refund = [f"The fee is refunded. {purse_text(character, rider)}"] if race.fee else []
    return turn.receipt("withdraw", f"{character.name} withdraws from {race.name}", *refund)


async def scratch(turn: Turn, race: Race, entry: Entry) -> Character:
    """Take an entry off the card, and refund its fee."""
    race = turn.draft.latest(race)
    rest = tuple(each for each in race.entries if each != entry)
    turn.draft.update(race, replace(race, entries=rest))
    turn.draft.touch(await turn.get(Mount, entry.mount))
    rider = turn.draft.latest(await turn.get(Character, entry.character))
    return turn.draft.update(rider, rider.paid(race.fee))


async def cancel(turn: Turn, which: Which) -> Receipt:
    turn.require_gm()
    race = await _open(turn, which)
    riders = [(await scratch(turn, race, entry)).name for entry in race.entries]
    turn.draft.update(race, replace(turn.draft.latest(race), status="cancelled"))
    refund = f"The fee of {crowns_text(race.fee)} goes back to {some_of(riders)}."
    details = [refund] if race.fee and riders else []
    return turn.receipt("cancel_race", f"{race.name} is cancelled", *details)


async def run(turn: Turn, which: Which, entered: str | None = None) -> RaceRun:
    turn.require_gm("start a race")
    race, rulebook, draft = await _open(turn, which), turn.rulebook, turn.draft
    if race.field < MIN_FIELD or not race.entries:
        raise Refusal(
            f"A race needs {MIN_FIELD} runners, one of them a character, and {race.name} has "
            f"{race.field}.",
            "Wait for entries, or use /race cancel.",
        )
    riders, runners = await _riders(turn, race), []
    for (rider, mount), faces in zip(riders, _dice_by_rider(entered, len(riders)), strict=True):
        after, runner = ride(rulebook, rider, ridden(rulebook, mount), turn.dice(faces))
        draft.update(rider, after)
        draft.touch(mount)
        runners.append(runner)
    finishes = finish(race, runners + ride_rivals(rulebook, race, turn.dice()), turn.dice())
    finished = draft.update(race, replace(race, status="run"))
    characters = {rider.id: draft.latest(rider) for rider, _ in riders}
    for each in finishes:
        if placed := characters.get(each.runner.character or 0):
            draft.update(placed, placed.paid(each.winnings), each)
        else:
            draft.update(finished, finished, each)
    stamp = turn.record("race", f"{finishes[0].runner.name} wins {race.name}")
    return RaceRun(stamp, finished, finishes)


async def _open(scene: Scene, which: Which) -> Race:
    if isinstance(which, int):
        race = await scene.get(Race, which)
        if race.status != "open":
            raise Refusal(f"{race.name} has been {race.status}.", "Wait for the next race.")
        return race
    races = await states.open_races(scene.reader, scene.campaign.id)
    if not races:
        raise Refusal("No race is open.", "A GM opens one with /race open.")
    if which is not None:
        return find(which, [(race.name, race) for race in races], "open race")
    if len(races) > 1:
        names = some_of([race.name for race in races])
        raise Refusal(f"Several races are open: {names}.", "Name one in the race option.")
    return races[0]


async def _riders(scene: Scene, race: Race) -> list[tuple[Character, Mount]]:
    riders = await states.several(
        scene.reader, Character, scene.campaign.id, [each.character for each in race.entries]
    )
    mounts = await states.several(
        scene.reader, Mount, scene.campaign.id, [each.mount for each in race.entries]
    )
    return [(riders[each.character], mounts[each.mount]) for each in race.entries]


def _mount_to_enter(
    race: Race, character: Character, stable: list[Mount], typed: str | None
) -> Mount:
    taken = {entry.mount for entry in race.entries}
    if typed is None:
        mount = race_mount(character, [each for each in stable if each.id not in taken] or stable)
    else:
        mount = find_mount(typed, character, stable)
    if mount is None:
        raise Refusal(
            "A race needs an owned or borrowed mount.",
            "Buy one with /stable buy, or ask a friend to use /stable lend.",
        )
    if mount.id in taken:
        raise Refusal(f"{mount.name} already runs in {race.name}.", "Choose another mount.")
    return mount


def _dice_by_rider(entered: str | None, riders: int) -> list[str | None]:
    groups = entered.rstrip("; ").split(";") if entered else []
    if len(groups) > riders:
        raise Refusal(
            f"You entered dice for {len(groups)} riders, and the card has "
            f"{counted(riders, 'entry', 'entries')}.",
            "The bot always rolls for rivals.",
        )
    return [*groups, *[None] * (riders - len(groups))]
