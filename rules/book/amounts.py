"""An amount in the rulebook: a whole number, or text like "2 * level" or "1d6 * 10"."""

import re
from functools import lru_cache
from math import prod
from typing import Any

from pydantic import BeforeValidator

from rules.book.values import require_no_thousands
from rules.errors import Refusal
from rules.frame import MAX_AMOUNT
from rules.rolls.notation import Expression, parse
from rules.rolls.notation_syntax import Pool, leaves

NOTHING = "0"
HIGHEST_LEVEL = 1000  # an amount reads any higher level as this, so that its bounds are known
_MOST_DICE = 10
_MOST_SIDES_KEPT = 20  # where only some of the dice are kept
_MOST_TOTALS = 2000  # so that exact odds are quick enough for a menu


@lru_cache(maxsize=2048)
def expression(amount: str) -> Expression:
    return parse(amount, names=("level",))


def figure(amount: str, level: int) -> int:
    """What an amount without dice comes to."""
    lowest, _ = extremes(amount, level)
    return lowest


@lru_cache(maxsize=2048)
def extremes(amount: str, level: int) -> tuple[int, int]:
    return expression(amount).bounds(level=(level, level))


def readable(*, has_dice: bool, is_cost: bool = False) -> BeforeValidator:
    """Check an amount as the rulebook is read, and hold it as text."""

    def check(value: Any) -> str:
        require_no_thousands(value)
        if type(value) not in (int, float, str) or (type(value) is float and value % 1):
            raise ValueError('must be a whole number, or text in quotes like "2 * level"')
        text = value.strip() if isinstance(value, str) else str(int(value))
        try:
            read = expression(text)
            lowest, highest = read.bounds(level=(1, HIGHEST_LEVEL))
        except Refusal as refusal:
            if re.search(r"(?i)[£$€]|crown|\d[,. ]\d{3}", text):
                raise ValueError(f"is “{text}”. Write it in figures alone, like 2000") from None
            raise ValueError(f"cannot be used. {str(refusal).rstrip('.')}") from None
        if read.has_dice and not has_dice:
            raise ValueError(
                'cannot have dice, as it must be known beforehand. Write it like 10 or "2 * level"'
            )
        if max(-lowest, highest) > MAX_AMOUNT:
            raise ValueError(f"could pass {MAX_AMOUNT:,}. Make it smaller")
        if is_cost and lowest < 0:
            raise ValueError("could be below 0. Write what is paid without a minus sign")
        _require_quick_odds(read)
        return text

    return BeforeValidator(check)


def _require_quick_odds(read: Expression) -> None:
    pools = [leaf for leaf in leaves(read.tree) if isinstance(leaf, Pool)]
    is_slow = (
        sum(pool.count for pool in pools) > _MOST_DICE
        or prod(pool.count * pool.sides for pool in pools) > _MOST_TOTALS
        or any(pool.keep < pool.count and pool.sides > _MOST_SIDES_KEPT for pool in pools)
    )
    if is_slow:
        raise ValueError(
            f"has too many dice or sides for exact odds. Use up to {_MOST_DICE} small dice, and "
            'multiply them, like "2d6 * 100"'
        )
