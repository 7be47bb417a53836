"""A plain roll of any dice, such as 2d6+1."""

import re
from dataclasses import dataclass
from typing import Literal

from rules.dice import DiceSource, Die
from rules.errors import Refusal
from rules.frame import Count, Total, Words

MAX_DICE = 100
MAX_SIDES = 1000
MAX_TERMS = 10

_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>\d{0,6})d(?P<sides>\d{1,6})|(?P<bonus>\d{1,6}))(?=[+-]|$)"
)


@dataclass(frozen=True)
class Term:
    """Some like dice, added or taken away."""

    sign: Literal[1, -1]
    sides: Count
    faces: tuple[Count, ...]


@dataclass(frozen=True)
class Roll:
    notation: Words
    terms: tuple[Term, ...]
    bonus: Total
    reason: Words = ""
    kind: Literal["roll"] = "roll"

    @property
    def total(self) -> int:
        return self.bonus + sum(term.sign * sum(term.faces) for term in self.terms)

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(Die(face) for term in self.terms if term.sides == 6 for face in term.faces)


def roll(typed: str, reason: str, source: DiceSource) -> Roll:
    notation = re.sub(r"\s*([+d-])\s*", r"\1", typed.strip().lower().replace("−", "-"))
    notation = re.sub(r"[+-]{2}", lambda pair: "+" if pair[0] in ("++", "--") else "-", notation)
    text = notation if notation.startswith(("+", "-")) else "+" + notation
    parts = list(_TERM.finditer(text))
    wanted = [
        (part["sign"], int(part["count"] or 1), int(part["sides"]))
        for part in parts
        if part["sides"]
    ]
    if "".join(part[0] for part in parts) != text or not wanted:
        raise Refusal(f"I cannot read “{typed}” as dice.", "Write them like 2d6+1 or d20.")
    if (
        len(parts) > MAX_TERMS
        or sum(count for _, count, _ in wanted) > MAX_DICE
        or not all(count >= 1 and 2 <= sides <= MAX_SIDES for _, count, sides in wanted)
    ):
        raise Refusal(
            f"Roll 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES:,} sides, in at most {MAX_TERMS} terms."
        )
    terms = []
    for sign, count, sides in wanted:
        faces = tuple(source(sides) for _ in range(count))
        terms.append(Term(sign=1 if sign == "+" else -1, sides=sides, faces=faces))
    bonus = sum(int(part[0]) for part in parts if part["bonus"])
    return Roll(notation, tuple(terms), bonus, reason)
