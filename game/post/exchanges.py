"""Asking before a pursuit in which winning one position would cost another."""

from game.core.intents import Pursue
from game.core.reports import Question
from game.core.scene import Scene
from game.core.turn import Turn
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order, WordsTerms
from rules.positions import positions
from rules.post.activities import activity_of


def question_before(turn: Turn, character: Character, intent: Pursue) -> Question | None:
    lines = _exchanges(turn, character, intent.order)
    if not lines or turn.has_confirmed(lines):
        return None
    return turn.ask(intent, "Give up one position for another?", "Go ahead", *lines)


def _exchanges(scene: Scene, character: Character, order: Order) -> list[str]:
    rulebook = scene.rulebook
    sought = {
        key
        for each in character.orders
        if each.week != order.week and (not each.secret or each.booked_by == scene.request.member)
        for key in _prizes(rulebook, each)
    }
    lines = []
    for key in sorted(_prizes(rulebook, order)):
        name = rulebook.positions[key].name
        for other in positions.displaced(rulebook, {*character.positions, *sought}, key):
            former = rulebook.positions[other].name
            if other in character.positions:
                lines.append(f"By winning {name}, {character.name} would give up {former}.")
            else:
                lines.append(
                    f"Another order seeks {former}, and nobody holds both that and {name}. "
                    f"By winning both, {character.name} would give up whichever came first."
                )
    return lines


def _prizes(rulebook: Rulebook, order: Order) -> set[str]:
    """A GM's ruling is left out, as the player is not to know it yet."""
    terms = order.terms
    return set() if isinstance(terms, WordsTerms) else activity_of(terms).claims(rulebook, terms)
