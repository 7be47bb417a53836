"""A plain roll of any dice, such as 2d6+1."""

from dataclasses import dataclass
from typing import Literal

from rules.dice import DiceSource, Die
from rules.errors import Refusal
from rules.frame import Words
from rules.rolls import notation_syntax
from rules.rolls.notation import Evaluated, parse

MAX_DICE = notation_syntax.MAX_DICE
MAX_SIDES = notation_syntax.MAX_SIDES
MAX_TERMS = notation_syntax.MAX_TERMS


@dataclass(frozen=True)
class Roll:
    notation: Words
    worked: Evaluated
    reason: Words = ""
    kind: Literal["roll"] = "roll"

    @property
    def total(self) -> int:
        return self.worked.total

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(Die(face) for sides, face in self.worked.faces if sides == 6)


def roll(typed: str, reason: str, source: DiceSource) -> Roll:
    expression = parse(typed)
    if not expression.has_dice:
        raise Refusal(f"“{typed}” has no dice in it.", "Write them like 2d6+1 or d20.")
    return Roll(notation_syntax.tidied(typed), expression.evaluate(source), reason)
