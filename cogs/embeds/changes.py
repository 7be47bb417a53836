"""Changes to sheets, mounts and races, in words: for undos, imports and the log."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from cogs.embeds.text import bold, escape, mention
from db.actions import Change
from rules.numbers import score_text, whole_text
from rules.patches import Document, leaves


def _words(value: object) -> str:
    return escape(str(value))


def _count(items: list[object]) -> str:
    return str(len(items))


# Whatever is not named here is book-keeping, which readers can do without.
_SHOWN: dict[str, tuple[str, Callable[[Any], str]]] = {
    "name": ("name", _words),
    "player": ("player", mention),
    "status": ("status", _words),
    "crowns": ("Crowns", whole_text),
    "social_points": ("Social Points", whole_text),
    "weeks": ("free weeks", whole_text),
    "branch": ("branch", _words),
    "rank": ("rank", _words),
    "regiment": ("regiment", _words),
    "orders": ("orders", _count),
    "repeats_orders": ("standing orders", lambda on: "on" if on else "off"),
    "quality": ("quality", _words),
    "species": ("species", _words),
    "entries": ("entries", _count),
    "closed": ("call", lambda closed: "closed" if closed else "open"),
    "month": ("month", whole_text),
}
_TOLD = {
    "usual_mount": "the usual mount changes",
    "borrower": "the loan changes",
    "house_rules": "the house rules change",
    "answers": "the tally changes",
}
_SEALED = ("orders", "repeats_orders")
_UNREMARKABLE = {"status": "alive", "branch": "civilian", "social_points": 0}
_NOT_FOR_NEWCOMERS = ("name", "weeks", "entries", "closed", *_SEALED)


def change_lines(changes: Iterable[Change], for_gm: bool = False) -> list[str]:
    """Characters and the calendar come first, as a long list is cut short."""
    if not for_gm:
        changes = map(_without_orders, changes)
    ordered = sorted(changes, key=lambda each: (each.kind != "month", each.kind != "character"))
    return [f"{bold(each.name)}: {words}" for each in ordered if (words := _described(each))]


def _without_orders(change: Change) -> Change:
    if change.after is None:
        return change
    return replace(change, after={k: v for k, v in change.after.items() if k not in _SEALED})


def _described(change: Change) -> str:
    if change.after is None:
        return f"this {change.kind} is removed"
    after = _values(change.after)
    if change.before is None:
        facts = [
            f"{label} {text}"
            for key, (label, text) in after.items()
            if key not in _NOT_FOR_NEWCOMERS and change.after.get(key, "") != _UNREMARKABLE.get(key)
        ]
        return ", ".join([f"this {change.kind} is added", *facts])
    before = _values(change.before)
    parts = [
        f"{label} {before[key][1] if key in before else 'none'} → {text}"
        for key, (label, text) in after.items()
    ]
    return ", ".join(parts + [words for key, words in _TOLD.items() if key in change.after])


def _values(patch: Document) -> dict[str, tuple[str, str]]:
    values = {}
    for (key, *inner), value in leaves(patch):
        label, text = _SHOWN.get(key, ("", _words))
        if key == "scores" and inner:
            key, label, text = inner[0], escape(inner[0].replace("_", " ").title()), score_text
        if label:
            values[key] = (label, "none" if value is None else text(value))
    return values
