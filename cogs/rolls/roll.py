"""A plain roll."""

from fractions import Fraction

from cogs.kit.common import footer
from cogs.kit.notation import roll_lines
from cogs.kit.reply import Reply, present
from cogs.kit.text import embed
from game.rolls.roll import Rolled
from rules.numbers import percent, whole_text
from rules.rolls.roll import Target


@present.register
def _rolled(rolled: Rolled) -> Reply:
    roll = rolled.roll
    stamp = rolled.stamp
    lines = roll_lines(roll, mark="**")
    if roll.target and rolled.chance is not None:
        lines.append(f"The chance of {_totals(roll.target)} is {_chance(rolled.chance)}.")
    made = embed(
        f"{roll.notation}: {roll.reason}" if roll.reason else roll.notation,
        description="\n".join(lines),
        footer=footer(stamp) if stamp else "",
    )
    return Reply([made], private=bool(stamp and stamp.action.secret))


def _totals(target: Target) -> str:
    if target.lowest is None:
        return f"{whole_text(target.highest or 0)} or less"
    lowest = whole_text(target.lowest)
    return f"{lowest} or more" if target.highest is None else f"exactly {lowest}"


def _chance(chance: Fraction) -> str:
    if 1 < chance.denominator < 10_000:
        return f"{chance.numerator:,} in {chance.denominator:,} ({percent(chance)})"
    return percent(chance)
