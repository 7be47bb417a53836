"""Who has come by a position or a commission, and who has lost one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from db.actions import Action, Change
from rules.book.rulebook import Rulebook
from rules.company.gathering import Attended
from rules.month.accounts import MonthEnd
from rules.patches import Document
from rules.post.orders import Sealed
from rules.pursuits.pursuit import Pursued
from rules.rulings.in_words import Ruled

Fortune = Literal["gained", "lost", "lapsed", "ended"]


@dataclass(frozen=True)
class Appointment:
    character: int
    holder: str
    position: str
    fortune: Fortune


def appointments_in(rulebook: Rulebook, action: Action) -> Iterator[Appointment]:
    """They are read from the sheets, since holders are public however a position was won."""
    if action.kind == "import":  # a roster records what was so already
        return
    for change in action.changes:
        has_left_the_game = "status" in (change.after or {})
        if change.kind != "character" or has_left_the_game:
            continue
        before = _held(rulebook, change.before)
        after = _held(rulebook, change.after)
        # One action can both give a position and take it away, which only its events show.
        gained = dict.fromkeys([*(name for name in after if name not in before), *_won(change)])
        gone = [name for name in (*before, *gained) if name not in after]
        lost: dict[str, Fortune] = dict.fromkeys(gone, "lost")
        for position in gained:
            yield Appointment(change.subject, change.name, position, "gained")
        for position, fortune in (lost | _ended_by_accounts(change)).items():
            yield Appointment(change.subject, change.name, position, fortune)


def commissions_in(action: Action) -> Iterator[tuple[str, str]]:
    """Each name and new post that a pursuit or a ruling brought."""
    for change in action.changes:
        for event in change.events:
            if isinstance(event, Pursued | Ruled) and event.applied and event.applied.station:
                yield change.name, event.applied.station


def _held(rulebook: Rulebook, patch: Document | None) -> list[str]:
    """The names of the positions that one side of a change shows as held."""
    served = (patch or {}).get("positions") or {}
    return [each.name for key, each in rulebook.positions.items() if served.get(key) is not None]


def _won(change: Change) -> Iterator[str]:
    for each in change.events:
        event = each.event if isinstance(each, Sealed) else each
        if isinstance(event, Attended | Pursued | Ruled) and event.applied and event.applied.gained:
            yield event.applied.gained


def _ended_by_accounts(change: Change) -> dict[str, Fortune]:
    fortunes: dict[str, Fortune] = {}
    for event in change.events:
        if isinstance(event, MonthEnd):
            for item in event.items:
                if item.source == "position" and item.is_skipped and item.label:
                    fortunes[item.label] = "lapsed"
            for name in event.terms_ended or ():
                fortunes[name] = "ended"
    return fortunes
