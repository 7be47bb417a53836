"""The dice of a month's end that was undone. Players have seen them, so they are used again.

Where the month before was undone too, players book this one afresh. They could then keep the dice
that they liked and avoid the rest, so none is kept.
"""

from dataclasses import dataclass, field

from db import ledger
from db.actions import Change
from game.core.scene import Scene
from rules.dice import Falls, merged
from rules.racing.race import Finish


@dataclass
class KeptDice:
    weeks: dict[tuple[int, int], Falls] = field(default_factory=dict)  # by character and week
    lots: dict[tuple[int, int], int] = field(default_factory=dict)  # likewise
    races: dict[int, dict[int, Falls]] = field(default_factory=dict)  # by race and runner's key


def recall(scene: Scene) -> KeptDice:
    kept = KeptDice()
    for closing in ledger.reopenings(scene.reader, scene.campaign.id, scene.campaign.month):
        for change in closing.changes:
            for throw in change.throws or ():
                key = (change.subject, throw.week)
                kept.weeks[key] = merged(kept.weeks.get(key, {}), throw.falls)
                if throw.lot is not None:
                    kept.lots[key] = throw.lot
        races = {each.name: each.subject for each in closing.changes if runs_race(each)}
        for _, finish in closing.events(Finish):
            runners = kept.races.setdefault(races.get(finish.race, 0), {})
            runner = finish.runner
            runners[runner.key] = merged(runners.get(runner.key, {}), runner.falls)
    return kept


def runs_race(change: Change) -> bool:
    return change.kind == "race" and (change.after or {}).get("status") == "run"
