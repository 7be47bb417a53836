"""Going hunting or riding, or making any other check, by choice."""

from game.core.scene import Who
from game.core.turn import Turn
from game.post.orders import Booked
from game.post.spending import Outing, spend
from game.stable.stable import find_mount
from rules.characters.character import Order
from rules.checks.hunt_and_ride import on_mount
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
) -> Outing | Booked:
    character = turn.own_character(who)
    order = Order(turn.rulebook.find_practised(ability), reason=clean_reason(reason), secret=secret)
    if mount is not None:
        order = on_mount(order, find_mount(mount, character, turn.stable(character)))
    return spend(turn, character, order, entered_dice=entered_dice, book=book)
