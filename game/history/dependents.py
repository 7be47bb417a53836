"""The later actions that build on an action, and so must be undone with it."""

from collections.abc import Sequence

from db import ledger
from db.actions import Action, SubjectKind
from game.core.scene import Scene
from rules.errors import Refusal

_MAX_DEPENDENTS = 100  # besides the bookings that go with a month's end

# These go with a month's end that is undone, as they were for the month after it.
BOOKINGS = ("book", "clear_orders", "repeat_orders", "ruling")


def dependents(scene: Scene, action: Action) -> list[Action]:
    """List what builds on the action, and what builds on that in turn, newest first."""
    found: dict[int, Action] = {}
    counted = 0
    unexplored = [action]
    while unexplored:
        earlier = unexplored.pop()
        subjects = _depends_on(scene, earlier)
        touching = ledger.touching(scene.reader, scene.campaign.id, earlier.number, subjects, found)
        for later in touching:
            if not _builds_on(later, earlier):
                continue
            found[later.number] = later
            unexplored.append(later)
            if later.kind not in BOOKINGS:
                counted += 1
            if counted > _MAX_DEPENDENTS:
                raise Refusal(
                    f"More than {_MAX_DEPENDENTS} later actions build on action "
                    f"{action.number}, and one undo takes back no more than that.",
                    "Undo a later one first, or mend the sheets with /gm adjust.",
                )
    return [found[number] for number in sorted(found, reverse=True)]


def booked_since_month_end(actions: Sequence[Action]) -> list[Action]:
    """Pick the bookings that were made after a month's end which is among the actions."""
    closings = [each.number for each in actions if each.kind == "advance"]
    if not closings:
        return []
    return [each for each in actions if each.kind in BOOKINGS and each.number > max(closings)]


def _builds_on(later: Action, earlier: Action) -> bool:
    """An erasure is in nobody's way, and neither a month's end nor a booking reads a field."""
    if later.kind == "field":
        return earlier.kind not in ("advance", *BOOKINGS)
    return later.kind != "orphan"


def _depends_on(scene: Scene, action: Action) -> list[tuple[SubjectKind, int]]:
    """Answers to a call do not depend on each other, but only on its being made."""
    touched = [
        (change.kind, change.subject)
        for change in action.changes
        if change.kind != "table" and (change.kind != "call" or change.before is None)
    ]
    if action.kind == "advance":  # a newcomer's weeks belong to the new month too
        touched += [("character", each.id) for each in scene.listed()]
    return [("month", 0), *touched]
