"""A plain roll of any dice, such as 2d6+1, which may be repeated and have a target."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from rules.dice import DiceSource, Die
from rules.errors import Refusal
from rules.frame import Total, Words
from rules.names import clean_reason
from rules.rolls.habits import comment_in, require_one_meaning
from rules.rolls.notation import Evaluated, Expression, parse_start
from rules.rolls.notation_syntax import MAX_DICE, Pool, leaves, tidied

_MAX_REPEATS = 20
_REPEATS = re.compile(r"(\d{1,9})(?:\s*#\s*|\s+(?=\d+[dD]))")
_COMPARISON = re.compile(r"\s*([<>=]=|=[<>]|[<>=≥≤])(?![@:#])")  # not a mention or an emoji


@dataclass(frozen=True)
class Target:
    """The totals that succeed, of which one end may be open."""

    lowest: Total | None = None
    highest: Total | None = None

    def is_met(self, total: int) -> bool:
        is_too_low = self.lowest is not None and total < self.lowest
        is_too_high = self.highest is not None and total > self.highest
        return not (is_too_low or is_too_high)


@dataclass(frozen=True)
class Roll:
    notation: Words
    worked: Evaluated
    reason: Words = ""
    repeats: Annotated[tuple[Evaluated, ...], Field(max_length=_MAX_REPEATS)] = ()
    target: Target | None = None
    kind: Literal["roll"] = "roll"

    @property
    def throws(self) -> tuple[Evaluated, ...]:
        return (self.worked, *self.repeats)

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(Die(face) for each in self.throws for sides, face in each.faces if sides == 6)


def roll(
    typed: str, reason: str, source: DiceSource, scores: Mapping[str, int | None]
) -> tuple[Roll, Fraction | None]:
    """The roll, and the chance of any target. A score is None if the member has no such score."""
    text = typed.strip()
    repeats = _REPEATS.match(text)
    times = int(repeats[1]) if repeats else 1
    text = text[repeats.end() :] if repeats else text
    dice, rest = parse_start(text, scores)
    if not dice.has_dice:
        raise Refusal(f"“{typed}” starts with no dice that I know.", "Write them like 2d6+1.")
    count = sum(leaf.count for leaf in leaves(dice.tree) if isinstance(leaf, Pool))
    if not 1 <= times <= _MAX_REPEATS or times * count > MAX_DICE:
        raise Refusal(f"Make 1 to {_MAX_REPEATS} rolls at once, of up to {MAX_DICE} dice in all.")
    values = _values(dice, scores)
    target = chance = None
    if comparison := _COMPARISON.match(rest):
        goal, rest = parse_start(rest[comparison.end() :], scores)
        target = _target(dice, comparison[1], goal, scores)
        chances = dice.distribution(**values)
        chance = Fraction(sum(chances[total] for total in chances if target.is_met(total)))
    notation = text.removesuffix(rest)
    require_one_meaning(notation)
    reason = clean_reason("; ".join(filter(None, [comment_in(rest), reason])))
    first, *others = (dice.evaluate(source, **values) for _ in range(times))
    notation = f"{times}#{tidied(notation)}" if others else tidied(notation)
    return Roll(notation, first, reason, tuple(others), target), chance


def _values(expression: Expression, scores: Mapping[str, int | None]) -> dict[str, int]:
    values = {name: score for name, score in scores.items() if score is not None}
    if lacking := sorted(expression.names - values.keys()):
        raise Refusal(f"You have no character here with a {lacking[0]} score.", "Type the number.")
    return values


def _target(
    dice: Expression, sign: str, goal: Expression, scores: Mapping[str, int | None]
) -> Target:
    if goal.has_dice:
        raise Refusal("A target cannot have dice.", "Take one from the other, like 2d6-1d8>=0.")
    number, _ = goal.bounds(**{name: (each, each) for name, each in _values(goal, scores).items()})
    match dice.tree:
        case Pool(count=2, sides=6):
            pass  # the game's own roll, which is always added up
        case Pool(keep=keep, sides=sides) if keep > 1 and number <= sides:
            raise Refusal(
                "Some bots would count the dice that meet that target, and I only add them up.",
                "To compare their total, put them in brackets, like (3d10)>=8.",
            )
    if sign == ">":
        return Target(lowest=number + 1)
    if sign == "<":
        return Target(highest=number - 1)
    return Target(
        lowest=None if sign in ("<=", "=<", "≤") else number,
        highest=None if sign in (">=", "=>", "≥") else number,
    )
