"""Dice, whether thrown at a table and entered, or rolled by the bot."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.errors import Refusal
from rules.frame import FACES, Count, Name
from rules.numbers import counted

DiceSource = Callable[[int], int]  # from a number of sides to a face


class Die(NamedTuple):
    face: Annotated[int, Field(ge=1, le=6)]
    entered: bool = False


Fall = tuple[Count, Count]  # a die's sides and its face
Falls = dict[Name, tuple[Fall, ...]]  # by what they were thrown for, which is stored

OUTCOME = "outcome"  # the purpose of a check's die, a pursuit's roll, and any that names no other


class Dice:
    """Hands out the entered faces in order, or those kept from an undone roll, and then rolls."""

    def __init__(
        self,
        source: DiceSource,
        *,
        entered: str | None = None,
        kept: Falls | None = None,
        most_sides: int = len(FACES),
    ) -> None:
        """A `kept` die serves only the purpose for which it was first thrown."""
        self._kept = {} if entered else {key: list(each) for key, each in (kept or {}).items()}
        self._repeated: deque[Die] = deque()
        self._source = source
        self._entered = deque(_parse_faces(entered, most_sides) if entered else ())
        self._given = len(self._entered)
        self.rolled: list[Die] = []  # every d6, in order
        self.fresh: list[int] = []  # the faces of those that came from the source
        self.falls: Falls = {}

    @property
    def were_entered(self) -> bool:
        return self._given > 0 or any(die.entered for die in self.rolled)

    def repeat(self, thrown: Iterable[Die]) -> None:
        """Hand out these d6 again in order, whatever they are asked for."""
        self._repeated.extend(thrown)

    def roll(self, purpose: str = OUTCOME) -> Die:
        self.throw(len(FACES), purpose)
        return self.rolled[-1]

    def throw(self, sides: int, purpose: str = OUTCOME) -> int:
        """The face of a die with any number of sides."""
        is_d6 = sides == len(FACES)
        is_entered = bool(self._entered)
        kept = next((each for each in self._kept.get(purpose, ()) if each[0] == sides), None)
        if is_entered:
            face = self._next_entered(sides)
        elif is_d6 and self._repeated:
            face, is_entered = self._repeated.popleft()
        elif kept:
            self._kept[purpose].remove(kept)
            _, face = kept
        else:
            face = self._source(sides)
            if is_d6:
                self.fresh.append(face)
        if is_d6:
            self.rolled.append(Die(face, is_entered))
        self.falls[purpose] = (*self.falls.get(purpose, ()), (sides, face))
        return face

    def _next_entered(self, sides: int) -> int:
        face = self._entered.popleft()
        if face > sides:
            raise Refusal(f"{face} is not a face of a d{sides}.", "Enter the dice in their order.")
        return face

    def roll_many(self, count: int, purpose: str = OUTCOME) -> tuple[Die, ...]:
        return tuple(self.roll(purpose) for _ in range(count))

    def require_all_used(self) -> None:
        if self._entered:
            used = counted(self._given - len(self._entered), "die", "dice")
            raise Refusal(
                f"Too many dice: you entered {self._given}, and this roll uses {used}.",
                "Enter it again without the rest.",
            )


def total(dice: Iterable[Die]) -> int:
    return sum(die.face for die in dice)


def merged(earlier: Falls, later: Falls) -> Falls:
    """The later dice, and after them any earlier ones that were not needed again."""
    falls = dict(earlier)
    for purpose, thrown in later.items():
        unused = list(earlier.get(purpose, ()))
        for sides, _ in thrown:
            if like := [each for each in unused if each[0] == sides]:
                unused.remove(like[0])
        falls[purpose] = (*thrown, *unused)
    return falls


def _parse_faces(text: str, sides: int) -> list[int]:
    words = re.findall(r"[^\s,]+", text)
    for word in words:
        if word not in map(str, range(1, sides + 1)):
            raise Refusal(
                f"“{word}” is not a face of a die.", f"Enter faces from 1 to {sides}, like 4 5."
            )
    return [int(word) for word in words]
