"""The lock on a month whose end was undone. Its dice are known, so they must not be played around.

Every action passes through here as it is recorded, and is judged by what it touches.
"""

from collections.abc import Sequence

from pydantic import TypeAdapter
from pydantic_core import to_json

from db import ledger
from db.actions import Change
from game.core import kept_dice
from game.core.scene import Scene
from rules.activities.registry import seats_claimed
from rules.book.rulebook import Rulebook
from rules.errors import Refusal
from rules.sheet.character import Order

# No month's end reads these parts of a sheet.
_HARMLESS = {"chosen", "fields", "name"}
_ORDERS = TypeAdapter(tuple[Order, ...])
_UNTIL = "Until it ends again, only a GM may do that."


async def require_unlocked(scene: Scene, changes: Sequence[Change]) -> None:
    """Refuse a player's change to a character, mount or race whose results have been seen."""
    if scene.is_gm or not await ledger.is_reopened(scene.reader, scene.campaign.id):
        return
    races_first = sorted(changes, key=lambda each: each.kind != "race")
    for change in races_first:
        kept = await kept_dice.recall(scene, only=(change.kind, change.subject))
        if kept.races:
            raise Refusal(
                f"{change.name} was run before the month's end was undone. It keeps its dice, and "
                "takes no new bets and no new entries.",
                _UNTIL,
            )
        if kept.has_seen and not _is_harmless(change):
            cause = f"The month of {change.name} was played out before its end was undone."
            raise Refusal(cause, _UNTIL)
        if change.kind == "character" and _bears_on_seats(scene.rulebook, change):
            raise Refusal("Seats were given out before the month's end was undone.", _UNTIL)


def _is_harmless(change: Change) -> bool:
    """A change that alters nothing is not harmless: it marks a loan, or a place in a party."""
    altered = set(change.after or ())
    return change.kind == "character" and bool(altered) and altered <= _HARMLESS


def _bears_on_seats(rulebook: Rulebook, change: Change) -> bool:
    """Whether it takes, frees or claims a limited seat, which another may be known to have won."""
    if change.before is None or change.after is None:
        return False
    limited = {key for key, each in rulebook.positions.items() if each.seats}
    orders = _ORDERS.validate_json(to_json(change.after.get("orders", ())))
    claims = any(seats_claimed(rulebook, order) for order in orders)
    return claims or not limited.isdisjoint(change.after.get("positions", ()))
