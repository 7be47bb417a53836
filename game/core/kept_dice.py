"""The dice of months' ends that were undone. Players have seen them, so they are used again."""

from dataclasses import dataclass, field

from db import ledger, states
from db.actions import Action, Change
from game.core.scene import Scene
from rules.dice import Falls, merged
from rules.racing.race import Finish, Race


@dataclass
class KeptDice:
    weeks: dict[tuple[int, int], Falls] = field(default_factory=dict)  # by character and week
    lots: dict[tuple[int, int], int] = field(default_factory=dict)  # likewise
    # Where the month before was undone too, players book again, and could put a die that they
    # have seen to a better use. So these are by character, week and what the week was spent on.
    orders: dict[tuple[int, int, str], Falls] = field(default_factory=dict)
    races: dict[int, dict[int, Falls]] = field(default_factory=dict)  # by race and runner's key

    def in_week(self, character: int, week: int, spent_on: str) -> Falls:
        same_order = self.orders.get((character, week, spent_on), {})
        return merged(same_order, self.weeks.get((character, week), {}))


def recall(scene: Scene) -> KeptDice:
    kept = KeptDice()
    campaign = scene.campaign
    for closing in ledger.undone_closings(scene.reader, campaign.id, campaign.month):
        races = {each.name: each.subject for each in closing.changes if runs_race(each)}
        if closing.month == campaign.month:
            opened = ledger.closing_number(scene.reader, campaign.id, campaign.month - 1)
            is_booked_again = closing.number < opened
            _note_weeks(kept, closing, is_booked_again=is_booked_again)
            if is_booked_again:
                races |= _opened_again(scene, races)
        for _, finish in closing.events(Finish):
            runners = kept.races.setdefault(races.get(finish.race, 0), {})
            key = finish.runner.key
            runners[key] = merged(runners.get(key, {}), finish.runner.falls)
    return kept


def runs_race(change: Change) -> bool:
    return change.kind == "race" and (change.after or {}).get("status") == "run"


def _note_weeks(kept: KeptDice, closing: Action, *, is_booked_again: bool) -> None:
    for change in closing.changes:
        for throw in change.throws or ():
            key = (change.subject, throw.week)
            if is_booked_again:
                order = (*key, throw.spent_on)
                kept.orders[order] = merged(kept.orders.get(order, {}), throw.falls)
            else:
                kept.weeks[key] = merged(kept.weeks.get(key, {}), throw.falls)
            if throw.lot is not None:
                kept.lots[key] = throw.lot


def _opened_again(scene: Scene, races: dict[str, int]) -> dict[str, int]:
    """A fixture goes when the month before it is undone. Find the new id of each, by its name."""
    stored = states.several(scene.reader, Race, scene.campaign.id, list(races.values()))
    gone = {name for name, number in races.items() if number not in stored}
    still_open = states.open_races(scene.reader, scene.campaign.id)
    return {race.name: race.id for race in still_open if race.name in gone}
