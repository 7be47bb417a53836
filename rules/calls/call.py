"""A check that the GM calls for: from one character, or from a whole party."""

from dataclasses import dataclass, field

from rules.frame import Count, Digits, Name, Result, Total, Words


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
    character: Count | None = None
    answers: dict[Digits, Answer] = field(default_factory=dict)  # by the character's id
    closed: bool = False

    @property
    def is_open(self) -> bool:
        is_answered = bool(self.character and self.answers)  # a party's call waits to be closed
        return not self.closed and not is_answered

    @property
    def tally(self) -> list[Answer]:
        """The answers, best first: by Result, and then by Social Points."""
        return sorted(self.answers.values(), key=_merit)

    @property
    def best(self) -> list[Answer]:
        tally = self.tally
        return [answer for answer in tally if _merit(answer) == _merit(tally[0])]


def _merit(answer: Answer) -> tuple[int, int]:
    return answer.result, -answer.points
