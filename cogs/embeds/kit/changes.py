"""Changes to sheets, mounts and races, in words: for undos, imports and the log."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cogs.embeds.kit.text import bold, escape, mention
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
    "soldiers": "the muster changes",
    "house_rules": "the house rules change",
    "answers": "the tally changes",
}
_SEALED = ("orders", "repeats_orders", "private_fields", "player_name")
_UNREMARKABLE = {
    "status": "alive",
    "branch": "civilian",
    "social_points": 0,
    "mentions": 0,
    "recurring": [],
}
_NOT_FOR_NEWCOMERS = ("name", "weeks", "closed", "month", "orders", "repeats_orders")


def change_lines(changes: Iterable[Change], for_gm: bool = False) -> list[str]:
    """Characters and the calendar come first, as a long list is cut short."""
    if not for_gm:
        changes = map(_without_secrets, changes)
    ordered = sorted(changes, key=lambda each: (each.kind != "month", each.kind != "character"))
    names = {each.subject: escape(each.name) for each in ordered if each.kind == "character"}
    told = [(each, [_described(each), *_whose(each, names)]) for each in ordered]
    return [
        f"{bold(each.name)}: {', '.join(filter(None, parts))}" for each, parts in told if any(parts)
    ]


def _whose(change: Change, names: dict[int, str]) -> Iterator[str]:
    """Loans and entries. The action has a change for each character that they name."""
    before, after = change.before or {}, change.after or {}
    for patch, verb in ((before, "ends"), (after, "stands")):
        if patch.get("borrower"):
            yield f"the loan to {names.get(patch['borrower'], 'another')} {verb}"
    was, now = (
        {each["character"] for each in patch.get("entries", ())} for patch in (before, after)
    )
    yield from (f"{names.get(each, 'a rider')} is withdrawn" for each in sorted(was - now))
    yield from (f"{names.get(each, 'a rider')} is entered" for each in sorted(now - was))


def _without_secrets(change: Change) -> Change:
    if change.after is None:
        return change
    # A field that becomes private leaves the public ones, which would show its value once more.
    hidden = (*_SEALED, "fields") if "private_fields" in change.after and change.before else _SEALED
    return replace(change, after={k: v for k, v in change.after.items() if k not in hidden})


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
        if before.get(key) != (label, text)
    ]
    return ", ".join(parts + [words for key, words in _TOLD.items() if key in change.after])


def _values(patch: Document) -> dict[str, tuple[str, str]]:
    values = {}
    for (key, *inner), value in leaves(patch):
        label, text = _SHOWN.get(key, ("", _words))
        if key == "scores" and inner:
            key, label, text = inner[0], escape(inner[0].replace("_", " ").title()), score_text
        elif key in ("fields", "private_fields") and inner:
            key, label = f"{key} {inner[0]}", escape(inner[0]) + " 🔒" * (key != "fields")
        if label:
            values[key] = (label, "none" if value is None else text(value))
    return values
