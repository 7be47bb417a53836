"""The changes that take actions back, worked out from things as they now are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from db import states
from db.actions import Action, Change, SubjectKind
from db.kinds import BY_NAME, applied
from game.core.scene import Scene
from rules.patches import Document, difference


def reversal_of(scene: Scene, actions: Sequence[Action]) -> list[Change]:
    """Return one change for each thing that the actions touched. They are given newest first."""
    steps: dict[tuple[SubjectKind, int], list[Change]] = defaultdict(list)
    for action in actions:
        for change in action.changes:
            steps[change.kind, change.subject].append(change.reversed())
    ownerless = {each.id for each in states.ownerless(scene.reader, scene.campaign.id)}
    reversal = []
    for (kind, subject), changes in steps.items():
        # An erasure has marked such a sheet since, so the recorded values no longer fit it.
        is_marked = kind == "character" and subject in ownerless
        if kind not in BY_NAME or (len(changes) == 1 and not is_marked):
            reversal.append(replace(changes[-1], before=changes[0].before))
        elif combined := _combined(scene, changes):
            reversal.append(combined)
    return reversal


def _combined(scene: Scene, changes: Sequence[Change]) -> Change | None:
    """Join the changes to one stored thing. There is none if it would come back and go again."""
    last = changes[-1]
    kind = BY_NAME[last.kind]
    entity = states.get(scene.reader, kind.shape, scene.campaign.id, last.subject)
    old = kind.document(entity) if entity else None
    new: Document | None = old
    for change in changes:
        new = applied(new, change)
    if old is None and new is None:
        return None
    if old is None or new is None:
        return replace(last, before=old, after=new)
    if new.get("is_ownerless") and new.get("player"):
        new = new | {"is_ownerless": False}
    return replace(last, before=difference(new, old), after=difference(old, new))
