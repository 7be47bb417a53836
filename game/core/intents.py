"""What a question would do if it were confirmed. These are stored, so they outlive a restart."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.characters.order import LessonsTerms, Order
from rules.frame import Pace
from rules.month.schedule import Schedule
from rules.roster.rows import Roster, RosterRow


@dataclass(frozen=True)
class TakeCourse:
    character: int
    terms: LessonsTerms
    price: int
    book: bool
    kind: Literal["take_course"] = "take_course"


@dataclass(frozen=True)
class Retire:
    character: int
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True)
class Reveal:
    secret: int
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class Advance:
    month: int
    kind: Literal["advance"] = "advance"


@dataclass(frozen=True)
class Undo:
    action: int
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class SetUp:
    name: str | None
    gm_role: int | None
    gazette: int | None
    pace: Pace | None
    kind: Literal["set_up"] = "set_up"
    clear: Literal["gm_role", "gazette"] | None = None
    start: str | None = None


@dataclass(frozen=True)
class AdoptRules:
    old: str
    new: str
    kind: Literal["adopt_rules"] = "adopt_rules"
    uses_fields: bool = False  # for the scores and levels that the new rules bring


@dataclass(frozen=True)
class ImportRoster:
    roster: Roster
    kind: Literal["import_roster"] = "import_roster"
    names_alone: tuple[RosterRow, ...] = ()  # only up to release 3, which kept no source


@dataclass(frozen=True)
class ImportArchive:
    staged: int
    name: str
    pace: Pace
    schedule: Schedule | None
    kind: Literal["import_archive"] = "import_archive"
    due_at: int | None = None
    timezone: str | None = None
    start: int | None = None
    orders_closed: bool = False


@dataclass(frozen=True)
class Delete:
    last_action: int
    kind: Literal["delete"] = "delete"


@dataclass(frozen=True)
class Forget:
    kind: Literal["forget"] = "forget"


@dataclass(frozen=True)
class Pay:
    payer: int
    payee: int
    crowns: int
    reason: str
    kind: Literal["pay"] = "pay"


@dataclass(frozen=True)
class Sell:
    mount: int
    kind: Literal["sell"] = "sell"


@dataclass(frozen=True)
class Stake:
    race: int
    runner: int
    crowns: int
    backer: int
    kind: Literal["stake"] = "stake"


@dataclass(frozen=True)
class Kill:
    character: int
    cause: str
    kind: Literal["kill"] = "kill"


@dataclass(frozen=True)
class Fight:
    character: int
    deployment: str
    bravery: int
    modifier: int
    mounted: bool | None
    secret: bool
    kind: Literal["fight"] = "fight"


@dataclass(frozen=True)
class BookAgain:
    """No longer asked, but an older database may hold one."""

    character: int
    month: int
    kind: Literal["book_again"] = "book_again"


@dataclass(frozen=True)
class TakePosition:
    character: int
    position: str
    by_gm: bool
    kind: Literal["take_position"] = "take_position"


@dataclass(frozen=True)
class LeavePosition:
    character: int
    position: str
    by_gm: bool
    kind: Literal["leave_position"] = "leave_position"


@dataclass(frozen=True)
class Attend:
    gathering: int
    guest: int
    mount: int | None
    kind: Literal["attend"] = "attend"


@dataclass(frozen=True)
class Begin:
    """To ask the GMs for a character. Once it is sent, it waits for one of them."""

    name: str
    is_sent: bool = False
    kind: Literal["begin"] = "begin"


@dataclass(frozen=True)
class Pursue:
    character: int
    order: Order
    month: int
    entered_dice: str | None = None
    book: bool = False
    in_planner: bool = False
    kind: Literal["pursue"] = "pursue"


@dataclass(frozen=True)
class Repeat:
    """Any command or tap that was stopped because it would upset booked weeks."""

    errand: str
    kind: Literal["repeat"] = "repeat"


Intent = Annotated[
    Advance
    | Attend
    | AdoptRules
    | Begin
    | BookAgain
    | Delete
    | Fight
    | Forget
    | ImportArchive
    | ImportRoster
    | Kill
    | LeavePosition
    | Pay
    | Pursue
    | Sell
    | Repeat
    | Retire
    | Reveal
    | SetUp
    | Stake
    | TakeCourse
    | TakePosition
    | Undo,
    Field(discriminator="kind"),
]
