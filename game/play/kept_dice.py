"""The dice of a month's end that was undone. Players have seen them, so they are used again."""

from dataclasses import dataclass, field

from db import ledger
from db.actions import Change, SubjectKind
from game.core.scene import Scene
from rules.contests.bets import Settled
from rules.contests.check import Check
from rules.contests.race import Finish, Runner
from rules.errors import Refusal
from rules.month.orders import Ruled, Sealed


@dataclass
class KeptDice:
    weeks: dict[tuple[int, int], list[int]] = field(default_factory=dict)  # by character and week
    runners: dict[tuple[str, int], Runner] = field(default_factory=dict)  # by race and runner
    races: set[int] = field(default_factory=set)
    has_seen: bool = False  # whether any roll, ruling or bet came to light

    def note(self, change: Change) -> None:
        following = 1  # for release 1, which did not record weeks
        for each in change.events:
            event = each.event if isinstance(each, Sealed) else each
            week = getattr(event, "week", None) or following
            following = week + getattr(event, "weeks", 1)
            is_ruled = isinstance(event, Ruled) and bool(event.ruling or event.unmet)
            self.has_seen |= is_ruled or isinstance(event, Check | Finish | Settled)
            if is_ruled:
                self.weeks.setdefault((change.subject, week), [])
            elif isinstance(event, Check):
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


async def require_unseen(scene: Scene, *characters: int | None) -> None:
    """With the outcome known, a new mount, an emptied purse or a retirement could change it."""
    for number in filter(None, () if scene.is_gm else characters):
        if (await recall(scene, ("character", number))).has_seen:
            raise Refusal(
                f"The month of {(await scene.character(number)).name} was played out before its "
                "end was undone.",
                "Until it ends again, only a GM may do that.",
            )
