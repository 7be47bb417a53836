"""The lock on a month whose end was undone. Its dice are known, so they must not be played around.

Every action passes through here as it is recorded, and is judged by what it touches.
"""

from collections.abc import Sequence

from pydantic import TypeAdapter
from pydantic_core import to_json

from db import ledger, states
from db.actions import Change, SubjectKind
from game.core.kept_dice import runs_race
from game.core.scene import Scene
from rules.book.rulebook import Rulebook
from rules.characters.order import Order
from rules.errors import Refusal
from rules.post.activities import seats_claimed
from rules.racing.bets import Settled
from rules.racing.race import Finish

# No month's end reads these parts of a sheet.
_HARMLESS = {"chosen", "fields", "name"}
_ORDERS = TypeAdapter(tuple[Order, ...])
_UNTIL = "Until it ends again, only a GM may do that."


def require_unlocked(scene: Scene, changes: Sequence[Change]) -> None:
    """Refuse a player's change to anything whose results have been seen."""
    if scene.is_gm or not ledger.is_reopened(scene.reader, scene.campaign.id):
        return
    races_first = sorted(changes, key=lambda each: each.kind != "race")
    for change in races_first:
        seen = seen_changes(scene, only=(change.kind, change.subject))
        if any(map(runs_race, seen)):
            raise Refusal(
                f"{change.name} was run before the month's end was undone. It keeps its dice, and "
                "takes no new bets and no new entries.",
                _UNTIL,
            )
        if any(map(_came_to_light, seen)) and not _is_harmless(change):
            cause = f"The month of {change.name} was played out before its end was undone."
            raise Refusal(cause, _UNTIL)
        seats = _seats_touched(scene.rulebook, change)
        if seats and (known := seats & _seats_played_for(scene)):
            name = scene.rulebook.positions[min(known)].name
            raise Refusal(f"{name} was played for before the month's end was undone.", _UNTIL)


def seen_changes(scene: Scene, only: tuple[SubjectKind, int] | None = None) -> list[Change]:
    """What the undone ends of this month did, since it last opened."""
    closings = ledger.reopenings(scene.reader, scene.campaign.id, scene.campaign.month, only)
    return [change for closing in closings for change in closing.changes]


def _came_to_light(change: Change) -> bool:
    """Whether a month's end showed a roll, a ruling or a bet's fate in this change."""
    return (
        bool(change.throws)
        or any(isinstance(event, Finish | Settled) for event in change.events)
        or change.kind == "mount"  # a month's end touches only those that were ridden
        or (change.kind == "gathering" and (change.after or {}).get("status") == "held")
    )


def _is_harmless(change: Change) -> bool:
    """A change that alters nothing is not harmless: it marks a loan, or a place in a party."""
    altered = set(change.after or ())
    return change.kind == "character" and bool(altered) and altered <= _HARMLESS


def _seats_touched(rulebook: Rulebook, change: Change) -> set[str]:
    """The positions with limited seats that a change takes, frees or claims."""
    if change.kind != "character" or change.before is None or change.after is None:
        return set()
    limited = {key for key, each in rulebook.positions.items() if each.seats}
    moved = {key for side in (change.before, change.after) for key in side.get("positions") or ()}
    orders = _ORDERS.validate_json(to_json(change.after.get("orders") or ()))
    claimed = {key for order in orders for key in seats_claimed(rulebook, order)}
    return claimed | (moved & limited)


def _seats_played_for(scene: Scene) -> set[str]:
    """The positions that are claimed by orders whose outcomes have been seen."""
    seen = seen_changes(scene)
    weeks = {(each.subject, throw.week) for each in seen for throw in each.throws or ()}
    return {
        key
        for character in states.living(scene.reader, scene.campaign.id)
        for order in character.orders
        if (character.id, order.week) in weeks
        for key in seats_claimed(scene.rulebook, order)
    }
