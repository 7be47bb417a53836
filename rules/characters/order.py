"""An order, and the terms that each activity needs to carry one out."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.frame import WEEKS_IN_MONTH, Branch, Count, Mark, Name, Total, UserId, Words

_Length = Annotated[int, Field(ge=1, le=WEEKS_IN_MONTH)]


@dataclass(frozen=True)
class Ruling:
    """What a GM says comes of an order in words."""

    line: Words = ""
    crowns: Total = 0
    social_points: Total = 0
    gain: Name | None = None  # the key of a position
    lose: Name | None = None
    branch: Branch | None = None  # with the rank and the regiment, a commission
    rank: Name | None = None
    regiment: Name | None = None
    dies: bool | None = None
    note: Words | None = None  # for the player alone
    repeats: bool | None = None  # whether it holds for as long as its order repeats


@dataclass(frozen=True, kw_only=True)
class Riding:
    """Terms that may name a mount."""

    mount: Count | None = None  # None is the usual mount, and HIRED a hired one
    mount_name: Words = ""


@dataclass(frozen=True)
class OutingTerms(Riding):
    ability: Name
    reason: Words = ""
    kind: Literal["outing"] = "outing"

    @property
    def weeks(self) -> int:
        return 1


@dataclass(frozen=True)
class LessonsTerms:
    ability: Name
    weeks: _Length
    accepts_waste: bool = False  # the player knows that the cap will cut this course
    kind: Literal["lessons"] = "lessons"


@dataclass(frozen=True)
class PursuitTerms(Riding):
    pursuit: Name  # its key
    weeks: _Length
    bravery: Annotated[int, Field(ge=0, le=9)] | None = None
    kind: Literal["pursuit"] = "pursuit"


@dataclass(frozen=True)
class CompanyTerms(Riding):
    pursuit: Name  # its key
    gathering: Count  # the party or the challenge for which the order holds a week
    part: Literal["host", "guest", "sworn"]  # sworn is in an accepted challenge
    kind: Literal["company"] = "company"

    @property
    def weeks(self) -> int:
        return 1


@dataclass(frozen=True)
class WordsTerms:
    text: Words
    weeks: _Length
    ruling: Annotated[Ruling | None, Mark.GM_ONLY] = None
    kind: Literal["words"] = "words"


Terms = Annotated[
    OutingTerms | LessonsTerms | PursuitTerms | CompanyTerms | WordsTerms,
    Field(discriminator="kind"),
]


@dataclass(frozen=True)
class Order:
    """Weeks to spend on an activity."""

    terms: Terms
    week: Count | None = None  # its first, which it has once it is booked
    secret: bool = False
    booked_by: UserId | None = None

    @property
    def weeks(self) -> int:
        return self.terms.weeks

    @property
    def gathering(self) -> int | None:
        return self.terms.gathering if isinstance(self.terms, CompanyTerms) else None

    @property
    def is_hosting(self) -> bool:
        return isinstance(self.terms, CompanyTerms) and self.terms.part == "host"

    @property
    def is_in_words(self) -> bool:
        return isinstance(self.terms, WordsTerms)

    @property
    def ruling(self) -> Ruling | None:
        return self.terms.ruling if isinstance(self.terms, WordsTerms) else None

    def with_ruling(self, ruling: Ruling | None) -> Self:
        """Only an order in words takes one."""
        if isinstance(self.terms, WordsTerms):
            return replace(self, terms=replace(self.terms, ruling=ruling))
        return self

    def without_reason(self) -> Self:
        if isinstance(self.terms, OutingTerms):
            return replace(self, terms=replace(self.terms, reason=""))
        return self
