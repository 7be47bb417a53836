"""A plain roll of any dice, such as 2d6+1."""

from dataclasses import dataclass
from typing import Literal

from rules.dice import DiceSource, Die
from rules.errors import Refusal
from rules.frame import Count, Total, Words
from rules.rolls import notation_syntax
from rules.rolls.notation import Evaluated, Thrown, parse

MAX_DICE = notation_syntax.MAX_DICE
MAX_SIDES = notation_syntax.MAX_SIDES
MAX_TERMS = notation_syntax.MAX_TERMS


@dataclass(frozen=True)
class Term:
    """Some like dice, added or taken away."""

    sign: Literal[1, -1]
    sides: Count
    faces: tuple[Count, ...]


@dataclass(frozen=True)
class Roll:
    """A plain sum is held in `terms` and `bonus`, and any other roll in `worked`."""

    notation: Words
    terms: tuple[Term, ...]
    bonus: Total
    reason: Words = ""
    kind: Literal["roll"] = "roll"
    worked: Evaluated | None = None

    @property
    def total(self) -> int:
        if self.worked:
            return self.worked.total
        return self.bonus + sum(term.sign * sum(term.faces) for term in self.terms)

    @property
    def dice(self) -> tuple[Die, ...]:
        if self.worked:
            return tuple(Die(face) for sides, face in self.worked.faces if sides == 6)
        return tuple(Die(face) for term in self.terms if term.sides == 6 for face in term.faces)


def roll(typed: str, reason: str, source: DiceSource) -> Roll:
    expression = parse(typed)
    if not expression.has_dice:
        raise Refusal(f"“{typed}” has no dice in it.", "Write them like 2d6+1 or d20.")
    notation = notation_syntax.tidied(typed)
    worked = expression.evaluate(source)
    terms = []
    bonus = 0
    sign: Literal[1, -1] = 1
    for part in worked.parts:
        match part:
            case "+":
                pass
            case "-" | "negative":
                sign = -1 if sign == 1 else 1
            case int():
                bonus += sign * part
                sign = 1
            case Thrown(dropped=()):
                terms.append(Term(sign=sign, sides=part.sides, faces=part.faces))
                sign = 1
            case _:
                return Roll(notation, terms=(), bonus=0, reason=reason, worked=worked)
    return Roll(notation, tuple(terms), bonus, reason)
