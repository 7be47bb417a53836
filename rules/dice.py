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
        self, source: DiceSource, entered: str | None = None, kept: Iterable[int] = ()
    ) -> None:
        self._kept = deque(() if entered else kept)
        self._source = source
        self._entered = deque(_parse_faces(entered) if entered else ())
        self._given = len(self._entered)
        self.thrown: list[int] = []  # every face that was not entered, in order

    @property
    def were_entered(self) -> bool:
        return self._given > 0

    def roll(self) -> Die:
        if self._entered:
            return Die(self._entered.popleft(), entered=True)
        face = self._kept.popleft() if self._kept else self._source(len(FACES))
        self.thrown.append(face)
        return Die(face)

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


def _parse_faces(text: str) -> list[int]:
    words = re.findall(r"[^\s,]+", text)
    for word in words:
        if word not in map(str, FACES):
            raise Refusal(f"“{word}” is not a face of a die.", "Enter faces from 1 to 6, like 4 5.")
    return [int(word) for word in words]
