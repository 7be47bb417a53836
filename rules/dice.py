"""Dice, whether thrown at a table and entered, or rolled by the bot."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.errors import Refusal
from rules.frame import FACES
from rules.numbers import counted

DiceSource = Callable[[int], int]  # from a number of sides to a face


class Die(NamedTuple):
    face: Annotated[int, Field(ge=1, le=6)]
    entered: bool = False


class Dice:
    """Hands out the entered faces in order, or those kept from an undone roll, and then rolls."""

    def __init__(
        self,
        source: DiceSource,
        *,
        entered: str | None = None,
        kept: Iterable[int] = (),
        kept_others: Iterable[tuple[int, int]] = (),
        most_sides: int = len(FACES),
    ) -> None:
        """`kept` are faces of a d6, and `kept_others` the sides and faces of any other dice."""
        self._kept = deque(() if entered else map(Die, kept))
        self._kept_others = list(kept_others)
        self._source = source
        self._entered = deque(_parse_faces(entered, most_sides) if entered else ())
        self._given = len(self._entered)
        self.rolled: list[Die] = []  # every d6, in order
        self.others: list[tuple[int, int]] = []  # the sides and face of every other die

    @property
    def were_entered(self) -> bool:
        return self._given > 0 or any(die.entered for die in self.rolled)

    def repeat(self, thrown: Iterable[Die]) -> None:
        """Hand out these dice again, before any is rolled."""
        self._kept.extend(thrown)

    def roll(self) -> Die:
        if self._entered:
            die = Die(self._next_entered(len(FACES)), entered=True)
        else:
            die = self._kept.popleft() if self._kept else Die(self._source(len(FACES)))
        self.rolled.append(die)
        return die

    def throw(self, sides: int) -> int:
        """The face of a die with any number of sides."""
        if sides == len(FACES):
            return self.roll().face
        kept = next((each for each in self._kept_others if each[0] == sides), None)
        if self._entered:
            face = self._next_entered(sides)
        elif kept:
            self._kept_others.remove(kept)
            _, face = kept
        else:
            face = self._source(sides)
        self.others.append((sides, face))
        return face

    def _next_entered(self, sides: int) -> int:
        face = self._entered.popleft()
        if face > sides:
            raise Refusal(f"{face} is not a face of a d{sides}.", "Enter the dice in their order.")
        return face

    def roll_many(self, count: int) -> tuple[Die, ...]:
        return tuple(self.roll() for _ in range(count))

    def require_all_used(self) -> None:
        if self._entered:
            used = counted(self._given - len(self._entered), "die", "dice")
            raise Refusal(
                f"Too many dice: you entered {self._given}, and this roll uses {used}.",
                "Enter it again without the rest.",
            )


def total(dice: Iterable[Die]) -> int:
    return sum(die.face for die in dice)


def _parse_faces(text: str, sides: int) -> list[int]:
    words = re.findall(r"[^\s,]+", text)
    for word in words:
        if word not in map(str, range(1, sides + 1)):
            raise Refusal(
                f"“{word}” is not a face of a die.", f"Enter faces from 1 to {sides}, like 4 5."
            )
    return [int(word) for word in words]
