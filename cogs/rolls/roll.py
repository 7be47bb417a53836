"""A plain roll."""

from cogs.kit.common import footer
from cogs.kit.notation import faces_text
from cogs.kit.reply import Reply, present
from cogs.kit.text import embed
from game.rolls.roll import Rolled
from rules.numbers import whole_text


@present.register
def _rolled(rolled: Rolled) -> Reply:
    roll = rolled.roll
    stamp = rolled.stamp
    made = embed(
        f"{roll.notation}: {roll.reason}" if roll.reason else roll.notation,
        description=f"{faces_text(roll)} = **{whole_text(roll.total)}**",
        footer=footer(stamp) if stamp else "",
    )
    return Reply([made], private=bool(stamp and stamp.action.secret))
