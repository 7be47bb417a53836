"""What every way of spending weeks can be asked."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

from rules.book.rulebook import Rulebook
from rules.calendar import Season
from rules.characters.character import Character
from rules.characters.order import Terms
from rules.dice import Dice
from rules.frame import FACES, Pace
from rules.stable.mounts import Mount

_Terms = TypeVar("_Terms")
_Event_co = TypeVar("_Event_co", covariant=True)


@dataclass(frozen=True)
class Situation:
    """A character who is about to spend weeks, and all that the rules may look at."""

    rulebook: Rulebook
    character: Character
    stable: Sequence[Mount]
    pace: Pace
    company: Mapping[int, Character] = field(default_factory=dict)  # the others, by their ids
    season: Season = field(default_factory=Season)


class Choice(Protocol):
    """An entry in a menu. Each activity adds the cost and the odds that its wording shows."""

    @property
    def terms(self) -> Terms: ...

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be done as things are, in a sentence."""


@dataclass(frozen=True)
class SheetChange(Generic[_Event_co]):
    """One character's sheet afterwards, and the event that tells what happened to it."""

    character: Character
    event: _Event_co
    is_private: bool = False  # only the character's player and the GMs may read the event


@dataclass(frozen=True)
class Resolution(Generic[_Event_co]):
    summary: str  # for the ledger, where the order is carried out at once
    changes: Sequence[SheetChange[_Event_co]]  # the first is for the character whose order it is
    mounts: Sequence[Mount] = ()  # those that were ridden
    reveals: bool = False  # whether it tells the player something new, even with no dice
    epitaph: str = ""  # the cause of any death that it brings


class Activity(ABC, Generic[_Terms, _Event_co]):
    """A method that finds an order impossible raises `Obstructed`, which says why.

    `week` is the first of a booked order, and None for any other.
    """

    in_panel: ClassVar[bool] = True  # whether /play and a week's menu list its choices
    recorded_as: ClassVar[Literal["activity", "check", "course"]] = "activity"
    most_sides: ClassVar[int] = len(FACES)  # of any die that a GM may enter for it

    @property
    @abstractmethod
    def key(self) -> str:
        """The `kind` of its terms. It is stored, so it never changes."""

    @property
    @abstractmethod
    def choice_types(self) -> tuple[type[Choice], ...]:
        """What `choices` yields. The bot does not start while one of these lacks wording."""

    @abstractmethod
    def choices(self, situation: Situation) -> Iterator[Choice]:
        """What the menus offer."""

    @abstractmethod
    def subject(self, rulebook: Rulebook, terms: _Terms) -> str:
        """The name of what the order is about, even if the rules no longer have it."""

    def title(self, rulebook: Rulebook, terms: _Terms) -> str:
        """What a plan calls the order."""
        return self.subject(rulebook, terms)

    def claims(self, rulebook: Rulebook, terms: _Terms) -> set[str]:
        """The keys of the positions that the order may win. Rival claims go by lot."""
        return set()

    def needs_stable(self, terms: _Terms) -> bool:
        """Whether `resolve` looks at the mounts. Saying no saves a query."""
        return True

    @abstractmethod
    def foresee(self, situation: Situation, terms: _Terms, week: int | None) -> Character:
        """The sheet once the order's weeks and price are paid, and all else that is certain."""

    @abstractmethod
    def resolve(
        self, situation: Situation, terms: _Terms, week: int | None, dice: Dice
    ) -> Resolution[_Event_co]:
        """Carry the order out. `dice` note what they throw, so a redone month needs no help."""


def ability_name(rulebook: Rulebook, key: str) -> str:
    ability = rulebook.abilities.get(key)
    return ability.name if ability else key
