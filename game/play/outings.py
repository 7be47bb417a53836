"""Spending weeks on any activity: at once, or booked for the month's end."""

from dataclasses import dataclass, replace

from db import ledger, states
from game.core.intents import TakeCourse
from game.core.outcomes import Question, Recorded
from game.core.scene import Who
from game.core.turn import Turn
from game.play import orders
from game.play.orders import Booked
from game.play.resolution import put_into_draft
from game.play.stable import find_mount
from rules.activities.codes import OrderCode
from rules.activities.outing import on_mount
from rules.activities.registry import ActivityEvent, activity_of, all_choices, open_and_barred
from rules.errors import Refusal
from rules.names import clean_reason
from rules.numbers import counted, crowns_text, score_text
from rules.sheet.character import Character, Order
from rules.sheet.mounts import HIRED, Mount
from rules.sheet.training import offers, require_course_length, shorter_course, take_course


@dataclass(frozen=True)
class Outing(Recorded):
    character: Character
    event: ActivityEvent


def go(
    turn: Turn,
    ability: str,
    reason: str | None = None,
    typed: Who = None,
    entered: str | None = None,
    secret: bool = False,
    book: bool = False,
    mount: str | None = None,
) -> Outing | Booked:
    character = turn.own_character(typed)
    order = Order(turn.rulebook.find_practised(ability), reason=clean_reason(reason), secret=secret)
    if mount is not None:
        order = on_mount(order, find_mount(mount, character, turn.stable(character)))
    return spend(turn, character, order, entered=entered, book=book)


def take_choice(turn: Turn, number: int, code: OrderCode) -> Outing | Booked:
    """Do what was picked in the panel."""
    character = turn.own_character(number)
    if not code.activity:
        return spend(turn, character, outing_of(turn, character, code))
    situation = turn.situation(character)
    for choice in all_choices(situation):
        if OrderCode.of(choice.order) == code:
            return spend(turn, character, choice.order)
    _, all_barred = open_and_barred(situation)
    for barred in all_barred:
        if OrderCode.of(barred.order) == code:
            raise Refusal(barred.obstacle, "Choose another.")
    raise Refusal("That choice is no longer open.", "Choose another.")


def outing_of(turn: Turn, character: Character, code: OrderCode) -> Order:
    """The outing that a control names. A ride that names no mount is on the usual one."""
    order = Order(turn.rulebook.find_practised(code.ability))
    if code.mount is None:
        return order
    if code.mount == HIRED:
        return on_mount(order, None)
    mount = states.get(turn.reader, Mount, turn.campaign.id, code.mount)
    advice = "Choose another mount."
    if mount is None:
        raise Refusal(_why_gone(turn, code.mount), advice)
    if character.id not in (mount.owner, mount.borrower):
        raise Refusal(
            f"{mount.name} has been recalled, and is no longer lent to {character.name}.", advice
        )
    return on_mount(order, mount)


def spend(
    turn: Turn, character: Character, order: Order, entered: str | None = None, book: bool = False
) -> Outing | Booked:
    """Carry an order out, or book it if this is play by post."""
    if not is_booked(turn, character, book):
        return _at_once(turn, character, order, entered)
    if entered is not None:
        turn.require_gm("enter dice")
        raise Refusal("A booked order is rolled at the month's end.", "Leave the dice out.")
    return orders.book(turn, character, order)


def train(
    turn: Turn, ability: str, weeks: int, typed: Who = None, book: bool = False
) -> Outing | Booked | Question:
    character = turn.own_character(typed)
    require_course_length(weeks)
    order = Order(turn.rulebook.find_practised(ability), lessons=weeks)
    pupil = character
    if is_booked(turn, character, book):
        pupil = orders.require_bookable(turn, character, order)
    _, course = take_course(turn.rulebook, pupil, order.ability, weeks, turn.pace)
    if not course.wasted:
        return spend(turn, character, order, book=book)
    lines = [
        f"Lessons stop at {score_text(course.after)}. This course would take {character.name} "
        f"there from {score_text(course.before)}, and still cost its full "
        f"{counted(weeks, 'week')} and {crowns_text(course.price)}."
    ]
    if shorter := shorter_course(turn.rulebook, pupil, course):
        lines.append(
            f"A course of {counted(shorter.weeks, 'week')} reaches {score_text(course.after)} "
            f"too, for {crowns_text(shorter.price)}."
        )
    intent = TakeCourse(character.id, replace(order, accepts_waste=True), course.price, book)
    return turn.ask(intent, "Pay for more than can be taught?", "Train anyway", *lines)


def train_anyway(turn: Turn, intent: TakeCourse) -> Outing | Booked:
    character = turn.own_character(intent.character)
    ability = turn.rulebook.require_practised(intent.order.ability)
    if offers(turn.rulebook, ability, character)[intent.order.lessons - 1].price > intent.price:
        raise Refusal("The price has risen since you were asked.", "Use /train again.")
    return spend(turn, character, intent.order, book=intent.book)


def _why_gone(turn: Turn, mount: int) -> str:
    touching = ledger.touching(turn.reader, turn.campaign.id, after=0, subjects=[("mount", mount)])
    latest = next(touching, None)
    if latest and latest.kind == "sell":
        return "That mount has been sold."
    return "That mount is gone: a GM has removed it, or undone its purchase."


def is_booked(turn: Turn, character: Character, book: bool) -> bool:
    if book:
        turn.require_gm("use the book option")
        if turn.pace != "orders":
            raise Refusal(
                "Orders are booked only in the pace “orders”.", "Leave the book option out."
            )
    return book or (turn.pace == "orders" and turn.plays(character))


def _at_once(turn: Turn, character: Character, order: Order, entered: str | None) -> Outing:
    activity = activity_of(order)
    situation = turn.situation(character, with_stable=activity.needs_stable(order))
    dice = turn.dice(entered, most_sides=activity.most_sides)
    resolution = activity.resolve(situation, order, dice)
    put_into_draft(turn, situation, resolution, order.secret)
    stamp = turn.record(activity.recorded_as, resolution.summary, secret=order.secret)
    own = [each for each in resolution.effects if each.character.id == character.id][-1]
    return Outing(stamp, own.character, own.event)
