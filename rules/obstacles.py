"""Why an order cannot be carried out. These are facts, so the ledger can keep them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.errors import Refusal
from rules.frame import Count, Name, Score, Weeks, Words
from rules.numbers import counted, crowns_text, score_text


@dataclass(frozen=True)
class ShortOfWeeks:
    name: Name
    needed: Weeks
    free: Weeks
    duty: Weeks
    may_use_duty: bool
    kind: Literal["weeks"] = "weeks"

    def words(self) -> str:
        left = counted(self.free, "free week") if self.free else "no free weeks"
        use = "that this course may use" if self.may_use_duty else "that must be served"
        duty = f", besides {counted(self.duty, 'week')} of duty {use}" if self.duty else ""
        return (
            f"That takes {counted(self.needed, 'week')}, and {self.name} has {left} left this "
            f"month{duty}."
        )


@dataclass(frozen=True)
class ShortOfCrowns:
    name: Name
    price: Count
    purse: Count
    kind: Literal["crowns"] = "crowns"

    def words(self, what: str = "That") -> str:
        return f"{what} costs {crowns_text(self.price)}, and {self.name} has {self.purse:,}."


@dataclass(frozen=True)
class AtCap:
    name: Name
    ability: Name
    score: Score
    cap: Score
    kind: Literal["cap"] = "cap"

    def words(self) -> str:
        return (
            f"{self.name} has {self.ability} {score_text(self.score)}, and lessons stop at "
            f"{score_text(self.cap)}."
        )


@dataclass(frozen=True)
class MountGone:
    mount: Words
    kind: Literal["mount"] = "mount"

    def words(self) -> str:
        return f"{self.mount} is no longer there to be ridden."


@dataclass(frozen=True)
class AbilityGone:
    ability: Name
    kind: Literal["ability"] = "ability"

    def words(self) -> str:
        return f"The rules no longer have the ability “{self.ability}”."


@dataclass(frozen=True)
class Wasteful:
    """A repeating course that the cap would cut."""

    score: Score
    cap: Score
    kind: Literal["wasteful"] = "wasteful"

    def words(self) -> str:
        return (
            f"From {score_text(self.score)}, the course would pay for more than the "
            f"{score_text(self.cap)} at which lessons stop."
        )


@dataclass(frozen=True)
class OutingsUsed:
    ability: Name
    limit: Count
    kind: Literal["outings"] = "outings"

    def words(self) -> str:
        if not self.limit:
            return f"Here {self.ability} is checked only when a GM calls for it."
        return f"The rules allow {counted(self.limit, f'{self.ability} outing')} a month."


@dataclass(frozen=True)
class Hindered:
    """Something in the club's own chapters stands in the way."""

    why: Words
    kind: Literal["hindered"] = "hindered"

    def words(self) -> str:
        return self.why


Obstacle = Annotated[
    AbilityGone
    | AtCap
    | Hindered
    | MountGone
    | OutingsUsed
    | ShortOfCrowns
    | ShortOfWeeks
    | Wasteful,
    Field(discriminator="kind"),
]


class Obstructed(Refusal):
    """A refusal in live play, and a skipped order at the month's end."""

    def __init__(self, obstacle: Obstacle, advice: str, cause: str = "") -> None:
        super().__init__(cause or obstacle.words(), advice)
        self.obstacle = obstacle
