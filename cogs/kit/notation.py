"""The words for a roll of any dice, as one line of plain CommonMark with ~~strikethrough~~."""

from cogs.kit.text import escape
from rules.numbers import whole_text
from rules.rolls.notation import Evaluated, Named, Part, Thrown
from rules.rolls.roll import Roll

_SYMBOLS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", "(": "(", ")": ")", "negative": "−"}
_BINDING = ("-", "*", "/", "negative")  # these might seem to apply to only the nearest die


def worked_text(evaluated: Evaluated) -> str:
    """The dice, arithmetic and total, as in "(🎲 4 2) × 10 = 60". A lone figure needs no total."""
    working = _working(evaluated)
    total = whole_text(evaluated.total)
    return working if working in (total, f"🎲 {total}") else f"{working} = {total}"


def roll_lines(roll: Roll, *, mark: str = "") -> list[str]:
    """Each throw's dice, arithmetic, total and any verdict. `mark` goes round the total."""
    lines = []
    for each in roll.throws:
        line = f"{_plain_sum(each) or _working(each)} = {mark}{whole_text(each.total)}{mark}"
        if roll.target:
            line += " ✅ success" if roll.target.is_met(each.total) else " ❌ failure"
        lines.append(line)
    return lines


def _plain_sum(evaluated: Evaluated) -> str | None:
    """The dice and then one bonus, if the roll only adds and takes away."""
    words = []
    bonus = 0
    sign = 1
    for part in evaluated.parts:
        match part:
            case "+":
                pass
            case "-" | "negative":
                sign = -sign
            case int():
                bonus += sign * part
                sign = 1
            case Thrown(dropped=()):
                words.append(f"{'+' if sign > 0 else '−'} {_part_text(part)}")
                sign = 1
            case _:
                return None
    if bonus:
        words.append(f"{'+' if bonus > 0 else '−'} {abs(bonus):,}")
    return " ".join(words).removeprefix("+ ")


def _working(evaluated: Evaluated) -> str:
    parts = evaluated.parts
    words = []
    for before, part, after in zip((None, *parts[:-1]), parts, (*parts[1:], None), strict=True):
        is_several = isinstance(part, Thrown) and len(part.faces) > 1
        is_bound = before in _BINDING or after in ("*", "/")
        text = _part_text(part)
        words.append(f"({text})" if is_several and is_bound else text)
    if divisions := parts.count("/"):
        words.append(" (rounded down)" if divisions == 1 else " (each division rounded down)")
    return "".join(words)


def _part_text(part: Part) -> str:
    match part:
        case Thrown():
            faces = [
                f"~~{face}~~" if place in part.dropped else str(face)
                for place, face in enumerate(part.faces)
            ]
            return f"🎲 {' '.join(faces)}"
        case Named():
            return f"{escape(part.name)} {whole_text(part.value)}"
        case int():
            return whole_text(part)
        case _:
            return _SYMBOLS[part]
