"""The words for a roll of any dice, as one line of plain CommonMark."""

from rules.roll import Roll


def faces_text(roll: Roll) -> str:
    """A roll's dice and arithmetic, without its total."""
    terms = [
        f"{'+' if term.sign > 0 else '−'} 🎲 {' '.join(map(str, term.faces))}"
        for term in roll.terms
    ]
    bonus = [f"{'+' if roll.bonus > 0 else '−'} {abs(roll.bonus):,}"] if roll.bonus else []
    return " ".join(terms + bonus).removeprefix("+ ")
