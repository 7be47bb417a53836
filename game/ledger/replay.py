"""Rebuilding a campaign from its ledger alone."""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any

from pydantic_core import to_json

from db.actions import Action, Change, SubjectKind
from db.kinds import BY_NAME, Kind, applied
from rules.book.house_rules import NO_HOUSE_RULES
from rules.patches import Document, difference, leaves, patched

_States = MutableMapping[tuple[SubjectKind, int], Document]


class BrokenLedger(Exception):
    pass


class Replay:
    def __init__(self, states: _States | None = None) -> None:
        """`states` is an empty place in which to keep them, if not in memory."""
        self.last_action = 0
        self.states: _States = {} if states is None else states
        self.states["month", 0] = {"month": 1}
        self.states["rules", 0] = {"house_rules": NO_HOUSE_RULES}
        self.states["table", 0] = {}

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
        self.apply_changes(action.number, action.changes)

    def apply_changes(self, number: int, changes: Iterable[Change]) -> None:
        """Apply the action of this number, whose changes need not all be in memory at once."""
        self.last_action += 1
        if number != self.last_action:
            raise BrokenLedger(f"action {self.last_action} is missing")
        for change in changes:
            self._follow(change)

    def _follow(self, change: Change) -> Document | None:
        """Apply one change, and return the state that it leaves."""
        key = (change.kind, change.subject)
        old = self.states.get(key)
        if change.kind not in BY_NAME and (old is None or change.after is None):
            raise self._senseless(change)
        new = applied(old, change)
        if not _leads_back(old, new, change):
            raise BrokenLedger(
                f"action {self.last_action} does not follow from what came before, "
                f"for {change.name}"
            )
        if new is None:
            self.states.pop(key, None)
        else:
            self.states[key] = new
        return new

    def _senseless(self, change: Change) -> BrokenLedger:
        return BrokenLedger(f"action {self.last_action} makes no sense for {change.name}")


def _leads_back(old: Document | None, new: Document | None, change: Change) -> bool:
    """Whether reversing the change gives the state that it began from."""
    if change.before is None:
        return old is None
    is_plainly_so = old == patched(new or {}, change.before)  # which saves an upgrade
    return is_plainly_so or old == applied(new, change.reversed())
