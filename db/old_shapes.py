"""What earlier releases stored in other shapes, brought to today's as it is read.

Stored rows are not rewritten. Each function here edits a JSON document in place, and leaves alone
one that has today's shape already.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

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


def upgrade_changes(changes: list[Document]) -> None:
    for change in changes:
        upgrade_change(change)


def upgrade_intent(intent: Document) -> None:
    if intent["kind"] == "take_course" and "order" in intent:
        intent["terms"] = _terms(intent.pop("order"))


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
