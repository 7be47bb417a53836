"""Changes to sheets, mounts and races, in words: for undos, imports and the log."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cogs.kit.text import bold, escape, mention
from db.actions import Change
from rules.book.rulebook import Rulebook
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
    "debt": ("debt", whole_text),
    "social_points": ("Social Points", whole_text),
    "weeks": ("free weeks", whole_text),
    "branch": ("branch", _words),
    "rank": ("rank", _words),
    "regiment": ("regiment", _words),
    "orders": ("orders", _count),
    "repeats_orders": ("standing orders", lambda on: "on" if on else "off"),
    "spare": ("spare weeks", lambda spare: "filled" if spare else "free"),
    "quality": ("quality", _words),
    "species": ("species", _words),
    "level": ("Social Level", whole_text),
    "mentions": ("mentions", whole_text),
    "recurring": ("recurring items", _count),
    "player_name": ("played by", _words),
    "closed": ("call", lambda closed: "closed" if closed else "open"),
    "month": ("month", whole_text),
}
_TOLD = {
    "usual_mount": "the usual mount changes",
    "bets": "the pool changes",
    "guests": "the company changes",
    "soldiers": "the muster changes",
    "house_rules": "the house rules change",
    "answers": "the tally changes",
}
_SEALED = ("orders", "spare", "repeats_orders", "private_fields", "player_name")
_UNREMARKABLE = {
    "status": "alive",
    "branch": "civilian",
    "social_points": 0,
    "mentions": 0,
    "debt": 0,
    "recurring": [],
}
_NOT_FOR_NEWCOMERS = ("name", "weeks", "closed", "month", "orders", "spare", "repeats_orders")
_FIRST_KINDS = {"month": 0, "character": 1}


def change_lines(
    changes: Iterable[Change], *, for_gm: bool = False, rulebook: Rulebook | None = None
) -> list[str]:
    """A line for each change. The calendar and characters lead, as a long list is cut short."""
    if not for_gm:
        changes = map(_without_secrets, changes)
    ordered = sorted(changes, key=lambda each: _FIRST_KINDS.get(each.kind, len(_FIRST_KINDS)))
    names = {each.subject: escape(each.name) for each in ordered if each.kind == "character"}
    lines = []
    for change in ordered:
        parts = [
            _described(change),
            *_positions(change, rulebook),
            *_loans_and_entries(change, names),
        ]
        if any(parts):
            lines.append(f"{bold(change.name)}: {', '.join(filter(None, parts))}")
    return lines


def _positions(change: Change, rulebook: Rulebook | None) -> Iterator[str]:
    """A patch holds only the keys of positions. A key stands in for a name that the rules lack."""
    if change.after is None:
        return
    before = _held(change.before or {})
    after = _held(change.after)
    for verb, keys in (("loses", before - after), ("gains", after - before)):
        for key in sorted(keys):
            position = rulebook.positions.get(key) if rulebook else None
            name = position.name if position else key.replace("_", " ").title()
            yield f"{verb} the position {escape(name)}"


def _held(patch: Document) -> set[str]:
    return {key for key, served in (patch.get("positions") or {}).items() if served is not None}


def _loans_and_entries(change: Change, names: dict[int, str]) -> Iterator[str]:
    """A patch holds only characters' numbers, so their `names` come from the other changes."""
    before = change.before or {}
    after = change.after or {}
    for patch, verb in ((before, "ends"), (after, "stands")):
        if patch.get("borrower"):
            yield f"the loan to {names.get(patch['borrower'], 'another')} {verb}"
    for rider in sorted(_riders(before) - _riders(after)):
        yield f"{names.get(rider, 'a rider')} is withdrawn"
    for rider in sorted(_riders(after) - _riders(before)):
        yield f"{names.get(rider, 'a rider')} is entered"


def _riders(patch: Document) -> set[int]:
    return {entry["character"] for entry in patch.get("entries", ())}


def _without_secrets(change: Change) -> Change:
    if change.after is None:
        return change
    hidden = set(_SEALED)
    # A field that becomes private leaves the public ones, which would show its value once more.
    if change.before and "private_fields" in change.after:
        hidden.add("fields")
    shown = {key: value for key, value in change.after.items() if key not in hidden}
    return replace(change, after=shown)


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
    parts = []
    for key, (label, text) in after.items():
        if before.get(key) != (label, text):
            _, former_text = before.get(key, (label, "none"))
            parts.append(f"{label} {former_text} → {text}")
    return ", ".join(parts + [words for key, words in _TOLD.items() if key in change.after])


def _values(patch: Document) -> dict[str, tuple[str, str]]:
    """The label and the text of each value in a patch that readers are shown."""
    values = {}
    for (key, *inner), value in leaves(patch):
        label, to_text = _SHOWN.get(key, ("", _words))
        if key == "scores" and inner:
            key = inner[0]
            label = escape(key.replace("_", " ").title())
            to_text = score_text
        elif key in ("fields", "private_fields") and inner:
            lock = " 🔒" if key == "private_fields" else ""
            key = f"{key} {inner[0]}"
            label = escape(inner[0]) + lock
        if label:
            values[key] = (label, "none" if value is None else to_text(value))
    return values
