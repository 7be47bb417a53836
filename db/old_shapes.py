"""What earlier releases stored in other shapes, brought to today's as it is read.

Stored rows are not rewritten. Each function here edits a JSON document in place, and leaves alone
one that has today's shape already.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from rules.dice import OUTCOME, Fall
from rules.patches import Document

T = TypeVar("T")

_LISTS_OF_ORDERS = ("orders", "last_orders", "later_orders")
_IN_WORDS = "-"  # stood for the ability of an order in words
# A damaged record is left as it is for the validator, which says where the fault lies.
_DAMAGE = (AttributeError, LookupError, TypeError)


def load(
    adapter: TypeAdapter[T],
    stored: str | bytes,
    upgrade: Callable[[Any], None],
    *,
    strict: bool = False,
) -> T:
    """Read a record of any release.

    Every old shape lacks a field that is now required, so today's records pay nothing for this.
    """
    try:
        loaded: T = adapter.validator.validate_json(stored, strict=strict)
    except ValidationError:
        document = from_json(stored)
        with suppress(*_DAMAGE):
            upgrade(document)
        loaded = adapter.validator.validate_json(to_json(document), strict=strict)
    return loaded


def upgrade_state(state: Document | None) -> None:
    """A merge patch replaces a list whole, so this serves for a sheet's patches too."""
    if not state:
        return
    for key in _LISTS_OF_ORDERS:
        if orders := state.get(key):
            with suppress(*_DAMAGE):
                state[key] = _orders(orders)


def upgrade_change(change: Document) -> None:
    if change.get("kind") == "character":
        upgrade_state(change.get("before"))
        upgrade_state(change.get("after"))
    for event in change.get("events", ()):
        _upgrade_event(event)
    for throw in change.get("throws") or ():
        if "falls" not in throw:
            _upgrade_throw(throw, change.get("events", ()))


def with_throws(records: str | None) -> str:
    """Give the changes of a month's end the throws that releases 1 and 2 did not record."""
    changes = from_json(f"[{records or ''}]")
    for change in changes:
        if change.get("throws"):
            continue
        following = 1  # release 1 did not record weeks either
        for event in map(_unsealed, change.get("events", ())):
            week = event.get("week") or following
            following = week + event.get("weeks", 1)
            is_ruled = event["kind"] == "ruled" and (event.get("ruling") or event.get("unmet"))
            if event["kind"] == "check" or is_ruled:
                change.setdefault("throws", []).append(_throw(week, [event]))
    return ",".join(to_json(each).decode() for each in changes)


def upgrade_changes(changes: list[Document]) -> None:
    for change in changes:
        upgrade_change(change)


def upgrade_intent(intent: Document) -> None:
    if intent["kind"] == "take_course" and "order" in intent:
        intent["terms"] = _terms(intent.pop("order"))
    if intent["kind"] == "import_roster":  # until release 4 it kept the rows, and not the file
        columns = intent.get("columns", [])
        kept = columns if intent.get("keeps_columns") else []
        intent["roster"] = {
            "source": {"sheets": []},
            "rows": intent["rows"],
            "ignored": columns,
            "kept": dict.fromkeys(kept, intent.get("publishes_columns", False)),
            "told": {"Note": {each.rstrip("."): None for each in intent.get("notes", ())}},
        }


def _orders(orders: list[Document]) -> list[Document]:
    """Until release 3 an order held its terms itself. Release 1's have no weeks, and run on."""
    upgraded = []
    following = 1
    for order in orders:
        if "terms" not in order:
            shared = _only(order, "secret", "booked_by")
            order = {"terms": _terms(order), "week": order.get("week") or following, **shared}
        upgraded.append(order)
        following = order.get("week", following) + order["terms"].get("weeks", 1)
    return upgraded


def _terms(order: Document) -> Document:
    """The first three activities were told apart by their fields, and later ones were named."""
    key = order["ability"]
    mount = _only(order, "mount", "mount_name")
    match order.get("activity"):
        case "pursuit":
            terms = {"pursuit": key, "weeks": order.get("lasts") or 1, **_only(order, "bravery")}
            return {**mount, **terms, "kind": "pursuit"}
        case "company":
            terms = {"pursuit": key, **_only(order, "gathering", "part")}
            return {**mount, **terms, "kind": "company"}
        case None if key == _IN_WORDS:
            terms = {"weeks": order.get("text_weeks") or 1, **_only(order, "text", "ruling")}
            return {**terms, "kind": "words"}
        case None if order.get("lessons"):
            terms = {"ability": key, "weeks": order["lessons"]}
            return {**terms, "accepts_waste": bool(order.get("accepts_waste")), "kind": "lessons"}
        case None:
            return {**mount, "ability": key, **_only(order, "reason"), "kind": "outing"}
        case unknown:
            return {"kind": unknown}


def _upgrade_event(event: Document) -> None:
    match event.get("kind"):
        case "sealed":
            _upgrade_event(event["event"])
        case "skipped" if "ability" in event:
            event["key"] = event.pop("ability")
            # Release 1 stored no name, and a sentence in place of the obstacle.
            event.setdefault("name", event["key"].title())
            event.setdefault("obstacle", {"kind": "hindered", "why": event.pop("why", "")})
        case "roll" if "worked" not in event:
            event["worked"] = _worked(event.pop("terms"), event.pop("bonus"))


def _upgrade_throw(throw: Document, events: list[Document]) -> None:
    """Release 3 kept a week's dice in one list, and a whole party's in the host's."""
    of_week = [each for each in map(_unsealed, events) if each.get("week") == throw["week"]]
    throw |= _throw(throw["week"], of_week)
    throw["fresh"] = throw.pop("faces", [])[throw.pop("kept", 0) :]
    throw.pop("others", None)


def _throw(week: int, events: list[Document]) -> Document:
    falls: Document = {}
    spent_on = ""
    for event in events:
        spent_on = event.get("key") or event.get("ability") or spent_on
        for purpose, thrown in _thrown_in(event):
            if thrown:
                falls.setdefault(purpose, []).extend(thrown)
    return {"week": week, "falls": falls, "spent_on": spent_on}


def _thrown_in(event: Document) -> Iterator[tuple[str, list[Fall]]]:
    """An event's dice, each with the purpose for which the rules now throw it."""
    match event["kind"]:
        case "check":
            yield OUTCOME, _d6([event["die"]])
            yield "social", _d6(event["social_dice"])
        case "battle":
            if event.get("riding"):
                yield from _thrown_in(event["riding"])
            yield "battle", _d6([event["die"]])
            yield "death", _d6(event["death_dice"])
            for honour in event.get("honours", ()):
                yield honour["prize"], _d6(honour.get("roll", ()))
                yield f"{honour['prize']} worth", _d6(honour.get("worth", ()))
        case "pursued" | "attended":
            yield OUTCOME, _any_dice(event.get("roll"))
            yield "roll-off", _d6(event.get("roll_off", ()))
            applied = event.get("applied") or {}
            purpose = event.get("placing") or OUTCOME
            yield f"{purpose} crowns", _any_dice(applied.get("crowns_roll"))
            yield f"{purpose} points", _any_dice(applied.get("points_roll"))


def _d6(dice: list[list[int]]) -> list[Fall]:
    return [(6, die[0]) for die in dice]


def _any_dice(worked: Document | None) -> list[Fall]:
    pools = [part for part in (worked or {}).get("parts", ()) if isinstance(part, dict)]
    return [(pool["sides"], face) for pool in pools for face in pool.get("faces", ())]


def _unsealed(event: Document) -> Document:
    return event["event"] if event["kind"] == "sealed" else event


def _worked(terms: list[Document], bonus: int) -> Document:
    """Until release 3 a plain sum was stored as its signed dice and one bonus."""
    parts: list[object] = []
    for term in terms:
        if term["sign"] < 0:
            parts.append("-" if parts else "negative")
        elif parts:
            parts.append("+")
        parts.append(_only(term, "sides", "faces"))
    if bonus:
        parts += ["+" if bonus > 0 else "-", abs(bonus)]
    total = bonus + sum(term["sign"] * sum(term["faces"]) for term in terms)
    return {"total": total, "parts": parts}


def _only(document: Document, *keys: str) -> Document:
    return {key: document[key] for key in keys if document.get(key) is not None}
