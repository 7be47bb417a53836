"""The dice of a month's end that was undone. Players have seen them, so they are used again."""

from dataclasses import dataclass, field

from db import ledger
from db.actions import Change, SubjectKind
from game.core.scene import Scene
from rules.check import Check
from rules.orders import Sealed
from rules.race import Finish, Runner


@dataclass
class KeptDice:
    weeks: dict[tuple[int, int], list[int]] = field(default_factory=dict)  # by character and week
    runners: dict[tuple[str, int], Runner] = field(default_factory=dict)  # by race and runner
    races: set[int] = field(default_factory=set)

    def note(self, change: Change) -> None:
        following = 1  # for release 1, which did not record weeks
        for each in change.events:
            event = each.event if isinstance(each, Sealed) else each
            week = getattr(event, "week", None) or following
            following = week + getattr(event, "weeks", 1)
            if isinstance(event, Check):
                faces = [die.face for die in event.dice]
                known = self.weeks.get((change.subject, week), [])
                self.weeks[change.subject, week] = max(known, faces, key=len)
            elif isinstance(event, Finish):
                self.runners[event.race, event.runner.key] = event.runner
        if change.kind == "race" and (change.after or {}).get("status") == "run":
            self.races.add(change.subject)


async def recall(scene: Scene, only: tuple[SubjectKind, int] | None = None) -> KeptDice:
    kept, campaign = KeptDice(), scene.campaign
    for action in await ledger.undone_closings(scene.reader, campaign.id, campaign.month, only):
        for change in action.changes:
            kept.note(change)
    return kept
