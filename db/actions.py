"""What the ledger holds."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from rules.characters.award import Award
from rules.characters.character import StartingScore
from rules.characters.death import Died, Loss
from rules.dice import Die, Falls
from rules.frame import Count, Name, UserId, Words
from rules.gazette.press import Printed, WentToPress
from rules.month.accounts import MonthEnd
from rules.month.schedule import DeadlineUsed
from rules.patches import Document
from rules.post.activities import ActivityEvent
from rules.post.orders import Sealed, Skipped
from rules.racing.bets import Settled
from rules.racing.race import Finish, Unrun
from rules.rolls.roll import Roll
from rules.secrets.business import PrivateBusiness

T = TypeVar("T")

Event = Annotated[
    ActivityEvent
    | Award
    | DeadlineUsed
    | Died
    | Finish
    | Loss
    | MonthEnd
    | Printed
    | PrivateBusiness
    | Roll
    | Sealed
    | Settled
    | Skipped
    | StartingScore
    | Unrun
    | WentToPress,
    Field(discriminator="kind"),
]
# The name of a stored kind (see kinds.py), "month", "rules", or "table" for a plain /roll's dice.
SubjectKind = Name
ActionKind = Literal[
    "adjust", "advance", "answer", "battle", "book", "buy", "call", "cancel_race", "check",
    "choose", "clear_orders", "close_call", "commission", "course", "create", "enter", "import",
    "lend", "open_race", "race", "recall", "rename", "repeat_orders", "retire", "roll", "rules",
    "sell", "switch", "transfer", "undo", "withdraw",
    "bet", "cancel_party", "field", "join_party", "judge_press", "kill", "leave_party",
    "open_party", "orphan", "pay", "press", "recurring", "ruling",
    "activity", "take_position", "leave_position", "withdraw_press",
    "invite", "attend", "gathering", "leave_gathering", "end_gathering",
    "ready", "withhold", "reveal", "discard",
]  # fmt: skip


@dataclass(frozen=True)
class Throw:
    """What a character threw in one week of a month's end, in case that is undone and done again.

    One with no dice says that the week's outcome came to light all the same.
    """

    week: Count
    falls: Falls
    spent_on: Words = ""  # the key of the ability or the pursuit, with any bravery
    fresh: tuple[Annotated[int, Field(ge=1, le=6)], ...] = ()  # the d6 that were not kept ones
    is_secret: bool = False
    lot: Count | None = None  # drawn among those who claimed a seat; the lowest goes first

    def __post_init__(self) -> None:
        if not all(1 <= face <= sides for each in self.falls.values() for sides, face in each):
            raise ValueError("a face is not on its die")


@dataclass(frozen=True)
class Change:
    """What an action did to one thing.

    `before` and `after` are merge patches that hold only what differs. No `before` means that
    the thing was created, and no `after` that it was removed.
    """

    kind: SubjectKind
    subject: Count
    name: Name
    before: Document | None = None
    after: Document | None = None
    events: tuple[Event, ...] = ()
    throws: tuple[Throw, ...] | None = None

    @property
    def dice(self) -> list[Die]:
        """The dice that are new and public: not a secret order's, nor kept from an earlier roll."""
        dice = []
        for throw in self.throws or ():
            if not throw.is_secret:
                dice += [Die(face) for face in throw.fresh]
        for event in self.events:
            is_in_a_throw = self.throws and getattr(event, "week", None)
            if not is_in_a_throw:
                kept = getattr(event, "kept", None) or 0
                dice += getattr(event, "dice", ())[kept:]
        return dice

    def reversed(self) -> "Change":
        return Change(self.kind, self.subject, self.name, self.after, self.before)


@dataclass(frozen=True)
class Action:
    number: Count
    kind: ActionKind
    summary: Annotated[str, Field(max_length=2000)]
    at: Annotated[int, Field(ge=0, le=10**11)]
    month: Count
    actor: UserId | None = None  # None for the schedule, and for a member who was forgotten
    secret: bool = False
    entered: bool = False  # whether any die was thrown at a table
    undoes: Count | None = None
    changes: tuple[Change, ...] = ()

    def events(self, shape: type[T]) -> list[tuple[Change, T]]:
        return [
            (each, event)
            for each in self.changes
            for event in each.events
            if isinstance(event, shape)
        ]
