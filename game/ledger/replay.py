"""Rebuilding a campaign from its ledger alone."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from db.actions import Action, Change, SubjectKind
from db.kinds import BY_NAME, Kind, applied
from rules.book.house_rules import NO_HOUSE_RULES
from rules.patches import Document, difference, leaves, patched


class BrokenLedger(Exception):
    pass


class Replay:
    def __init__(self) -> None:
        self.last_action = 0
        self.states: dict[tuple[SubjectKind, int], Document] = {
            ("month", 0): {"month": 1},
            ("rules", 0): {"house_rules": NO_HOUSE_RULES},
            ("table", 0): {},
        }

    @property
    def month(self) -> int:
        month: int = self.states["month", 0]["month"]
        return month

    @property
    def house_rules(self) -> str:
        house_rules: str = self.states["rules", 0]["house_rules"]
        return house_rules

    def disagreements(self, kind: Kind[Any], stored: dict[int, Document]) -> Iterator[str]:
        """Say how the stored states of one kind differ from those that the ledger leads to."""
        replayed = {
            number: each for (name, number), each in self.states.items() if name == kind.name
        }
        for number in sorted(stored.keys() | replayed.keys()):
            if number not in stored or number not in replayed:
                fault = "is not in the ledger" if number in stored else "is missing"
                yield f"{kind.name} {number} {fault}"
                continue
            name = kind.load(to_json(replayed[number])).name
            for path, value in leaves(difference(stored[number], replayed[number])):
                yield (
                    f"{kind.name} {number} ({name}) should have {'.'.join(path)} = {value}, by "
                    "the ledger"
                )

    def apply(self, action: Action) -> None:
        self.last_action += 1
        if action.number != self.last_action:
            raise BrokenLedger(f"action {self.last_action} is missing")
        for change in action.changes:
            key = (change.kind, change.subject)
            if change.kind not in BY_NAME and (key not in self.states or change.after is None):
                raise BrokenLedger(f"action {action.number} makes no sense for {change.name}")
            old = self.states.pop(key, None)
            new = applied(old, change)
            if not _leads_back(old, new, change):
                raise BrokenLedger(
                    f"action {action.number} does not follow from what came before, "
                    f"for {change.name}"
                )
            if new is not None:
                self.states[key] = new


def _leads_back(old: Document | None, new: Document | None, change: Change) -> bool:
    """Whether reversing the change gives the state that it began from."""
    if change.before is None:
        return old is None
    is_plainly_so = old == patched(new or {}, change.before)  # which saves an upgrade
    return is_plainly_so or old == applied(new, change.reversed())
