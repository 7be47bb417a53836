"""What of an action a member may see."""

from collections.abc import Callable
from dataclasses import replace

from db.actions import Action, Change, Event
from rules.characters.death import Died, Loss
from rules.post.orders import Sealed
from rules.racing.bets import Settled
from rules.racing.race import Unrun
from rules.secrets.business import PrivateBusiness


def as_seen_by(action: Action, member: str | None, *, is_gm: bool = False) -> Action | None:
    """Return what a member may see of an action. With no member, it is what the public may."""

    def is_own(author: str | None) -> bool:
        return is_gm or (member is not None and author == member)

    def is_visible(event: Event) -> bool:
        if isinstance(event, PrivateBusiness):
            return not is_own(event.booked_by)
        return not isinstance(event, Sealed) or is_own(event.booked_by)

    if action.secret and not is_own(action.actor):
        return _death_within(action) or _business_within(action)
    return replace(action, changes=tuple(_with_only(is_visible, each) for each in action.changes))


def _death_within(action: Action) -> Action | None:
    """A death is public, and so is what it ended, even when its roll was not."""
    changes = [
        _with_only(lambda event: isinstance(event, Died | Loss | Settled | Unrun), each)
        for each in action.changes
    ]
    told = tuple(replace(each, before={}, after={}) for each in changes if each.events)
    if not told:
        return None
    names = [event.name for each in told for event in each.events if isinstance(event, Died | Loss)]
    summary = f"{names[0] if names else 'A runner'} dies"
    return replace(action, kind="kill", summary=summary, secret=False, entered=False, changes=told)


def _business_within(action: Action) -> Action | None:
    told = tuple(
        replace(change, before={}, after={}, events=(event,))
        for change, event in action.events(PrivateBusiness)
    )
    if not told:
        return None
    summary = f"{told[0].name} has private business"
    return replace(
        action, kind="activity", summary=summary, secret=False, entered=False, changes=told
    )


def _with_only(is_kept: Callable[[Event], bool], change: Change) -> Change:
    events = tuple(filter(is_kept, change.events))
    return change if len(events) == len(change.events) else replace(change, events=events)
