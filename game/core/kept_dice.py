"""The dice of a month's end that was undone. Players have seen them, so they are used again."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from db import ledger
from db.actions import Change, SubjectKind, Throw
from game.core.scene import Scene
from rules.checks.check import Check
from rules.post.orders import Sealed
from rules.racing.bets import Settled
from rules.racing.race import Finish, Race, Runner
from rules.rulings.in_words import Ruled


@dataclass
class KeptDice:
    weeks: dict[tuple[int, int], list[int]] = field(default_factory=dict)  # by character and week
    # By the race's name and the runner, for finishes that were recorded without the race's id.
    runners: dict[tuple[str, int], Runner] = field(default_factory=dict)
    races: set[int] = field(default_factory=set)
    has_seen: bool = False  # whether any roll, ruling or bet came to light
    fields: dict[int, dict[int, Runner]] = field(default_factory=dict)  # by race and runner
    # These too are by character and week.
    others: dict[tuple[int, int], tuple[tuple[int, int], ...]] = field(default_factory=dict)
    lots: dict[tuple[int, int], int] = field(default_factory=dict)

    def runners_in(self, race: Race) -> dict[int, Runner]:
        """The rides that have been seen in a race, by each runner's key."""
        if race.id not in self.races:
            return {}
        by_name = {key: each for (name, key), each in self.runners.items() if name == race.name}
        return by_name | self.fields.get(race.id, {})

    def note(self, change: Change) -> None:
        for throw in change.throws or _unrecorded_throws(change):
            self.has_seen = True
            key = (change.subject, throw.week)
            self.weeks[key] = max(self.weeks.get(key, []), list(throw.faces), key=len)
            self.others[key] = max(self.others.get(key, ()), throw.others or (), key=len)
            if throw.lot is not None:
                self.lots[key] = throw.lot
        for event in change.events:
            if isinstance(event, Finish | Settled):
                self.has_seen = True
            if isinstance(event, Finish):
                self._note_finish(change, event)
        if change.kind == "mount":  # a month's end touches only those that were ridden
            self.has_seen = True
        if change.kind == "gathering" and (change.after or {}).get("status") == "held":
            self.has_seen = True
        if change.kind == "race" and (change.after or {}).get("status") == "run":
            self.races.add(change.subject)

    def _note_finish(self, change: Change, finish: Finish) -> None:
        runner = finish.runner
        # A rival's finish is filed under its race, so even an old one can be placed.
        race = change.subject if change.kind == "race" else finish.race_id
        if race is None:
            self.runners[finish.race, runner.key] = runner
        else:
            self.fields.setdefault(race, {})[runner.key] = runner


def recall(scene: Scene, only: tuple[SubjectKind, int] | None = None) -> KeptDice:
    kept = KeptDice()
    campaign = scene.campaign
    for action in ledger.undone_closings(scene.reader, campaign.id, campaign.month, only):
        for change in action.changes:
            kept.note(change)
    return kept


def _unrecorded_throws(change: Change) -> Iterator[Throw]:
    """Releases 1 and 2 recorded no throws, so theirs are read from the events."""
    following = 1  # release 1 did not record weeks either
    for each in change.events:
        event = each.event if isinstance(each, Sealed) else each
        week = getattr(event, "week", None) or following
        following = week + getattr(event, "weeks", 1)
        if isinstance(event, Check):
            yield Throw(week, faces=tuple(die.face for die in event.dice))
        elif isinstance(event, Ruled) and (event.ruling or event.unmet):
            yield Throw(week)
