"""Running a race, at a GM's word or at the month's end."""

from dataclasses import dataclass, replace

from db import states
from game.core import kept_dice
from game.core.kept_dice import KeptDice
from game.core.reports import Recorded
from game.core.scene import Scene
from game.core.turn import Turn
from game.racing import payouts
from game.racing.race import Which, call_off, find_open, riders
from rules.characters.character import Character
from rules.errors import Refusal
from rules.names import some_of
from rules.numbers import counted
from rules.racing.race import MIN_FIELD, Finish, Race, Runner, finish, ride, ride_rival
from rules.stable.mounts import ridden


@dataclass(frozen=True)
class RaceRun(Recorded):
    race: Race
    finishes: list[Finish]


def find_ready(scene: Scene, which: Which) -> Race:
    """Find a race that the member could run now."""
    scene.require_gm("start a race")
    race = find_open(scene, which)
    if not race.can_run:
        raise Refusal(
            f"A race needs {MIN_FIELD} runners, one of them a character, and {race.name} has "
            f"{race.field}.",
            "Wait for entries, or call it off under “Race” at the GM's table. See /play.",
        )
    return race


def run(turn: Turn, which: Which, entered_dice: str | None = None) -> RaceRun:
    race = find_ready(turn, which)
    kept = kept_dice.recall(turn) if race.at_month_end else KeptDice()
    finishes = _run(turn, race, kept, entered_dice)
    stamp = turn.record("race", f"{finishes[0].runner.name} wins {race.name}")
    return RaceRun(stamp, race, finishes)


def run_at_month_end(turn: Turn, kept: KeptDice) -> None:
    races = states.open_races(turn.reader, turn.campaign.id)
    for race in map(turn.draft.latest, races):  # a death in the month's weeks scratches its entry
        if not _is_due(turn, race):
            continue
        if race.can_run:
            _run(turn, race, kept)
        elif race.fixture:
            call_off(turn, race)


def agenda(scene: Scene) -> list[str]:
    """Say what the month's end will do with each open race."""
    races = states.open_races(scene.reader, scene.campaign.id)
    due = [race for race in races if _is_due(scene, race)]
    to_run = [race.name for race in due if race.can_run]
    to_call_off = [race.name for race in due if race.fixture and not race.can_run]
    staying = [race.name for race in races if race.name not in (*to_run, *to_call_off)]
    fates = {
        "To be run after week 4": to_run,
        "To be called off for want of runners": to_call_off,
        "Still open, and staying so": staying,
    }
    return [f"{fate}: {some_of(names)}." for fate, names in fates.items() if names]


def _is_due(scene: Scene, race: Race) -> bool:
    """An undo can leave a fixture open in the month before its own."""
    return race.at_month_end and (race.month is None or race.month <= scene.campaign.month)


def _run(turn: Turn, race: Race, kept: KeptDice, entered_dice: str | None = None) -> list[Finish]:
    rulebook = turn.rulebook
    draft = turn.draft
    runners: list[Runner] = []
    seen = kept.races.get(race.id, {})
    field = riders(turn, race)
    for (rider, mount), faces in zip(field, _dice_by_rider(entered_dice, len(field)), strict=True):
        dice = turn.dice(entered_dice=faces, kept=seen.get(rider.id))
        after, runner = ride(rulebook, draft.latest(rider), ridden(rulebook, mount), dice)
        draft.update(rider, after)
        draft.touch(mount)
        runners.append(runner)
    for number in range(1, len(race.rivals) + 1):
        dice = turn.dice(kept=seen.get(-number))  # a rival's key is negative
        runners.append(ride_rival(rulebook, race, number, dice))
    roll_offs = {key: turn.dice(kept=each) for key, each in seen.items()}
    finishes = finish(race, runners, turn.dice(), roll_offs)
    winner = finishes[0].runner
    finished = draft.update(race, replace(race, status="run", winner=winner.name))
    for each in finishes:
        if earlier := seen.get(each.runner.key):
            each = replace(each, kept=sum(map(len, earlier.values())))
        if each.runner.character:
            placed = turn.current(Character, each.runner.character)
            draft.update(placed, placed.paid(each.winnings).with_points(each.fame), each)
        else:
            draft.update(finished, finished, each)
    payouts.pay_out(turn, race, winner.key)
    return finishes


def _dice_by_rider(entered_dice: str | None, riders: int) -> list[str | None]:
    groups = entered_dice.rstrip("; ").split(";") if entered_dice else []
    if len(groups) > riders:
        raise Refusal(
            f"You entered dice for {len(groups)} riders, and the card has "
            f"{counted(riders, 'entry', 'entries')}.",
            "The bot always rolls for rivals.",
        )
    not_entered = [None] * (riders - len(groups))
    return [*groups, *not_entered]
