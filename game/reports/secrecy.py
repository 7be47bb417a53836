"""What of an action a member may see."""

from dataclasses import replace

from db.actions import Action, Event
from rules.death import Died, Loss
from rules.orders import Sealed


def as_seen_by(action: Action, member: str | None, is_gm: bool = False) -> Action | None:
    """With no member, as the public sees it. A death is public even when its roll was not."""
    if is_gm:
        return action

    def is_visible(event: Event) -> bool:
        return not isinstance(event, Sealed) or (member is not None and event.booked_by == member)

    if not action.secret or (member is not None and action.actor == member):
        changes = [
            each
            if all(map(is_visible, each.events))
            else replace(each, events=tuple(filter(is_visible, each.events)))
            for each in action.changes
        ]
        return replace(action, changes=tuple(changes))
    told = [
        (each, event)
        for each in action.changes
        for event in each.events
        if isinstance(event, Died | Loss)
    ]
    if not told:
        return None
    changes = [replace(each, before={}, after={}, events=(event,)) for each, event in told]
    summary = f"{told[0][1].name} dies"
    return replace(
        action, kind="kill", summary=summary, secret=False, entered=False, changes=tuple(changes)
    )
