"""A check that the GM calls for: from one character, from several, or from all comers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.checks.check import Difficulty
from rules.frame import RESULTS, Count, Digits, Name, Result, Total, Words

MAX_CALLED = 25  # by name
MAX_RUN = 20  # checks

MISSED = RESULTS[-1]  # what a check that was not rolled counts for in a run


@dataclass(frozen=True)
class Answer:
    name: Name
    result: Result
    points: Total


@dataclass(frozen=True)
class Call:
    id: Count
    name: Name  # the ability's, as it was then called
    ability: Name
    reason: Words
    character: Count | None = None  # if only one is called
    answers: dict[Digits, Answer] = field(default_factory=dict)  # by the character's id
    closed: bool = False
    company: tuple[Count, ...] | None = None  # if several are called, and not all comers
    difficulty: Difficulty = "ordinary"
    follows: Count | None = None  # the call before it in a run

    @property
    def is_open(self) -> bool:
        is_answered = bool(self.character and self.answers)  # any other waits to be closed
        return not self.closed and not is_answered

    @property
    def called(self) -> tuple[int, ...]:
        """Those who are called by name."""
        return (self.character,) if self.character else self.company or ()

    @property
    def tally(self) -> list[Answer]:
        """The answers, best first: by Result, and then by Social Points."""
        return sorted(self.answers.values(), key=lambda each: (each.result, -each.points))


@dataclass(frozen=True)
class Placing:
    """How one character has done in a run. A check that was not rolled has no Result."""

    name: str
    results: tuple[int | None, ...]
    points: int


def running_order(run: Sequence[Call]) -> list[list[Placing]]:
    """Group those who have rolled by place: by their mean Result, and then by Social Points.

    The mean lets those who have yet to roll the open check keep their places.
    """
    names = {key: answer.name for call in run for key, answer in call.answers.items()}
    places: dict[tuple[float, int], list[Placing]] = {}
    for key, name in names.items():
        answers = [call.answers.get(key) for call in run if key in call.answers or not call.is_open]
        results = tuple(each.result if each else None for each in answers)
        points = sum(each.points for each in answers if each)
        mean = sum(each or MISSED for each in results) / len(results)
        places.setdefault((mean, -points), []).append(Placing(name, results, points))
    return [places[merit] for merit in sorted(places)]
