"""A party or a challenge: a pursuit that is done together, and what the ledger keeps of it."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.book.chapters import MAX_GUESTS
from rules.dice import Die
from rules.frame import Count, Name, Score, Total, Words
from rules.obstacles import Obstacle
from rules.pursuits.effects import Applied

Ending = Literal["held", "declined", "cancelled", "lapsed"]


@dataclass(frozen=True)
class Attendee:
    character: Count
    name: Name
    mount: Count | None = None  # for a gathering that is ridden; HIRED is a hired one
    mount_name: Words = ""
    pledged: Count = 0  # the cost and the stake of an accepted challenge, until it is fought
    wants_off: bool = False  # an accepted challenge is called off once both do
    # What a challenge is fought on, by ability. Release 3 kept none, and read that week's.
    agreed: dict[Name, Score] | None = None


@dataclass(frozen=True)
class Gathering:
    id: Count
    name: Name  # the pursuit's, as it was then called
    pursuit: Name
    month: Count
    host: Attendee
    week: Annotated[int, Field(ge=1, le=4)] | None = None  # none where it is not booked
    guests: Annotated[tuple[Attendee, ...], Field(max_length=MAX_GUESTS)] = ()
    rival: Count | None = None  # who is challenged; he is the one guest once he has accepted
    stake: Count = 0
    least_level: Count | None = None
    turned_away: tuple[Count, ...] = ()
    status: Literal["open"] | Ending = "open"
    ending: Words = ""  # how it ended, in a sentence
    peril: Words | None = None  # the ways to die in it, as they were when it was proposed

    @property
    def company(self) -> tuple[Attendee, ...]:
        return (self.host, *self.guests)

    @property
    def characters(self) -> list[int]:
        """The ids of all whom it concerns."""
        present = [each.character for each in self.company]
        return [*present, self.rival] if self.rival and self.rival not in present else present

    @property
    def is_accepted(self) -> bool:
        return self.rival is not None and bool(self.guests)

    @property
    def title(self) -> str:
        return f"{self.name} ({self.host.name})"

    def attendee(self, character: int) -> Attendee | None:
        return next((each for each in self.company if each.character == character), None)

    def with_attendee(self, attendee: Attendee) -> Self:
        """The gathering with one more guest, or with this attendee changed."""
        if attendee.character == self.host.character:
            return replace(self, host=attendee)
        guests = {each.character: each for each in (*self.guests, attendee)}
        return replace(self, guests=tuple(guests.values()))

    def without(self, character: int) -> Self:
        guests = tuple(each for each in self.guests if each.character != character)
        return replace(self, guests=guests)


@dataclass(frozen=True)
class Attended:
    """What one character had of the company. His own outcome is a `Pursued`, just before."""

    gathering: Count
    name: Name
    others: tuple[Name, ...]
    is_host: bool
    company_points: Total = 0
    placing: Literal["won", "lost"] | None = None
    roll_off: tuple[Die, ...] = ()
    applied: Applied | None = None  # the winner's or the loser's effects
    unmet: Obstacle | None = None  # why those could not be had
    is_repeat: bool = False  # he won, but has had a winner's due from them this month
    winnings: Count = 0  # both stakes
    is_challenge: bool = False
    dice: tuple[Die, ...] = ()  # the d6 of the roll-off and of those effects
    week: Count | None = None
    kind: Literal["attended"] = "attended"
    forfeit: Count = 0  # the loser's stake


@dataclass(frozen=True)
class CalledOff:
    """A gathering that the character was to be at is off, or goes on without him."""

    title: Words
    why: Words
    returned: Count = 0
    week: Count | None = None
    kind: Literal["called_off"] = "called_off"
    goes_on: bool = False

    @property
    def words(self) -> str:
        return f"{self.title} {'loses a guest' if self.goes_on else 'is off'}. {self.why}"
