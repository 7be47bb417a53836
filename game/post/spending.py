"""Spending weeks on any activity: at once, or booked for the month's end."""

from collections.abc import Callable
from dataclasses import dataclass

from db import ledger, states
from db.actions import Event
from game.characters.leaving import end_career
from game.core.reports import Recorded
from game.core.turn import Turn
from game.post import orders
from game.post.orders import Booked
from rules.characters.character import Character
from rules.characters.order import Order, OutingTerms, Terms
from rules.checks.hunt_and_ride import on_mount
from rules.company.company import Concluded
from rules.errors import Refusal
from rules.lessons.lessons import Courses
from rules.post.activities import ActivityEvent, activity_of, all_choices, resolve
from rules.post.orders import Sealed, Skipped
from rules.stable.mounts import HIRED, Mount
from rules.weeks.activity import Resolution, Situation
from rules.weeks.codes import OrderCode


@dataclass(frozen=True)
class Outing(Recorded):
    character: Character
    event: ActivityEvent


def take_choice(turn: Turn, number: int, code: OrderCode) -> Outing | Booked:
    """Do what was picked in the panel."""
    character = turn.own_character(number)
    terms = terms_of(turn, character, code, lambda: turn.situation(character))
    return spend(turn, character, Order(terms))


def terms_of(
    turn: Turn, character: Character, code: OrderCode, situation: Callable[[], Situation]
) -> Terms:
    """What a control names. Only an outing is known without a look at the choices."""
    if not code.activity and not code.lessons:
        return outing_of(turn, character, code)
    for choice in all_choices(situation(), only=code.activity or Courses.key):
        if OrderCode.of(choice.terms) == code:
            return choice.terms
    raise Refusal("That choice is no longer open.", "Choose another.")


def outing_of(turn: Turn, character: Character, code: OrderCode) -> OutingTerms:
    """The outing that a control names. A ride that names no mount is on the usual one."""
    terms = OutingTerms(turn.rulebook.find_practised(code.key))
    if code.mount is None:
        return terms
    if code.mount == HIRED:
        return on_mount(terms, None)
    mount = states.get(turn.reader, Mount, turn.campaign.id, code.mount)
    advice = "Choose another mount."
    if mount is None:
        raise Refusal(_why_gone(turn, code.mount), advice)
    if character.id not in (mount.owner, mount.borrower):
        raise Refusal(
            f"{mount.name} has been recalled, and is no longer lent to {character.name}.", advice
        )
    return on_mount(terms, mount)


def spend(
    turn: Turn,
    character: Character,
    order: Order,
    entered_dice: str | None = None,
    *,
    book: bool = False,
) -> Outing | Booked:
    """Carry an order out, or book it if this is play by post."""
    if not is_booked(turn, character, book=book):
        return _at_once(turn, character, order, entered_dice)
    if entered_dice is not None:
        turn.require_gm("enter dice")
        raise Refusal("A booked order is rolled at the month's end.", "Leave the dice out.")
    return orders.book(turn, character, order)


def _why_gone(turn: Turn, mount: int) -> str:
    touching = ledger.touching(turn.reader, turn.campaign.id, after=0, subjects=[("mount", mount)])
    latest = next(touching, None)
    if latest and latest.kind == "sell":
        return "That mount has been sold."
    return "That mount is gone: a GM has removed it, or undone its purchase."


def is_booked(turn: Turn, character: Character, *, book: bool) -> bool:
    if book:
        turn.require_gm("use the book option")
        if turn.pace != "orders":
            raise Refusal(
                "Orders are booked only in the pace “orders”.", "Leave the book option out."
            )
    return book or (turn.pace == "orders" and turn.plays(character))


def _at_once(turn: Turn, character: Character, order: Order, entered_dice: str | None) -> Outing:
    activity = activity_of(order.terms)
    situation = turn.situation(character, with_stable=activity.needs_stable(order.terms))
    dice = turn.dice(entered_dice=entered_dice, most_sides=activity.most_sides)
    resolution = resolve(situation, order, dice)
    put_into_draft(turn, situation, resolution, is_secret=order.secret)
    stamp = turn.record(activity.recorded_as, resolution.summary, secret=order.secret)
    own = [each for each in resolution.changes if each.character.id == character.id][-1]
    return Outing(stamp, own.character, own.event)


def put_into_draft(
    turn: Turn,
    situation: Situation,
    resolution: Resolution[ActivityEvent | Skipped],
    *,
    is_secret: bool,
    seal: Callable[[ActivityEvent | Skipped], Event] = lambda event: event,
) -> list[Character]:
    """Apply a resolution and any deaths in it, and return every sheet that may have changed."""
    turn.draft.touch(*resolution.mounts)
    if isinstance(resolution, Concluded):
        turn.draft.update(resolution.before, resolution.gathering)
    sheets = {}
    for change in resolution.changes:
        after = change.character
        is_own = after.id == situation.character.id
        before = situation.character if is_own else situation.company[after.id]
        event = Sealed(change.event, after.player) if change.is_private else seal(change.event)
        sheets[after.id] = turn.draft.update(before, after, event)
    fallen = [each for each in sheets.values() if not each.is_alive]
    for each in fallen:
        end_career(turn, each, cause="" if is_secret else resolution.epitaph)
    if fallen:  # a death refunds others' stakes and fees
        sheets = {**situation.company, **sheets}
    return [turn.draft.latest(each) for each in sheets.values()]
