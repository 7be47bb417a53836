"""Rebuilding a campaign from its ledger alone."""

from db.actions import Action, SubjectKind
from rules.house_rules import NO_HOUSE_RULES
from rules.patches import Document, patched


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

    def of_kind(self, kind: SubjectKind) -> dict[int, Document]:
        return {number: state for (each, number), state in self.states.items() if each == kind}

    def apply(self, action: Action) -> None:
        self.last_action += 1
        if action.number != self.last_action:
            raise BrokenLedger(f"action {self.last_action} is missing")
        for change in action.changes:
            key = (change.kind, change.subject)
            old = self.states.pop(key, None)
            new = None if change.after is None else patched(old or {}, change.after)
            # Reversing the change must lead back to where it began.
            if old != (None if change.before is None else patched(new or {}, change.before)):
                raise BrokenLedger(
                    f"action {action.number} does not follow from what came before, "
                    f"for {change.name}"
                )
            if new is not None:
                self.states[key] = new
