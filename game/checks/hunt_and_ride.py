"""Going hunting or riding, or making any other check, by choice."""

from game.core.scene import Who
from game.core.turn import Turn
from game.post.orders import Booked
from game.post.spending import Outing, spend
from game.secrets.secrets import Withheld, withhold
from game.stable.stable import find_mount
from rules.characters.order import Order, OutingTerms
from rules.checks.hunt_and_ride import Outings, on_mount
from rules.names import clean_reason


def go(
    turn: Turn,
    ability: str,
    *,
    reason: str | None = None,
    who: Who = None,
    entered_dice: str | None = None,
    secret: bool = False,
    book: bool = False,
    mount: str | None = None,
) -> Outing | Booked | Withheld:
    character = turn.own_character(who)
    terms = OutingTerms(turn.rulebook.find_practised(ability), reason=clean_reason(reason))
    if mount is not None:
        terms = on_mount(terms, find_mount(mount, character, turn.stable(character)))
    if secret and not book and not turn.plays(character):
        dice = turn.dice(entered_dice=entered_dice)
        outcome = Outings().resolve(turn.situation(character), terms, week=None, dice=dice)
        check = outcome.changes[0].event
        return withhold(turn, character, check, outcome.summary, is_outing=True)
    return spend(turn, character, Order(terms, secret=secret), entered_dice=entered_dice, book=book)
