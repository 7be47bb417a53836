"""Spending weeks: hunts, rides, other checks and courses, at once or booked."""

from dataclasses import dataclass, replace

from game.core.intents import TakeCourse
from game.core.outcomes import Question, Recorded
from game.core.scene import Who
from game.core.turn import Turn
from game.play import orders
from game.play.orders import Booked
from game.play.stable import find_mount
from rules.book.rulebook import Rulebook
from rules.contests.check import Check
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.month.orders import carry_out, mount_for
from rules.names import clean_reason
from rules.numbers import counted, crowns_text, score_text
from rules.sheet.character import Character, Order
from rules.sheet.mounts import HIRED
from rules.sheet.training import Course, offers, require_course_length, shorter_course, take_course


@dataclass(frozen=True)
class Outing(Recorded):
    character: Character
    event: Check | Course


async def go(
    turn: Turn,
    ability: str,
    reason: str | None,
    typed: Who,
    entered: str | None,
    secret: bool,
    book: bool,
    mount: str | None = None,
) -> Outing | Booked:
    character = await turn.own_character(typed)
    order = Order(turn.rulebook.find_practised(ability), reason=clean_reason(reason), secret=secret)
    if mount is not None:
        named = find_mount(mount, character, await turn.stable(character))
        order = replace(
            order, mount=named.id if named else HIRED, mount_name=named.name if named else ""
        )
    if not _is_booked(turn, character, book):
        return await _at_once(turn, character, order, entered)
    if entered is not None:
        turn.require_gm("enter dice")
        raise Refusal("A booked order is rolled at the month's end.", "Leave the dice out.")
    return await orders.book(turn, character, order)


async def train(
    turn: Turn, ability: str, weeks: int, typed: Who, book: bool
) -> Outing | Booked | Question:
    character = await turn.own_character(typed)
    require_course_length(weeks)
    order = Order(turn.rulebook.find_practised(ability), lessons=weeks)
    pupil = character
    if _is_booked(turn, character, book):
        pupil = await orders.require_bookable(turn, character, order)
    _, course = take_course(turn.rulebook, pupil, order.ability, weeks, turn.pace)
    if not course.wasted:
        return await _train(turn, character, order, book)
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


async def train_anyway(turn: Turn, intent: TakeCourse) -> Outing | Booked:
    character = await turn.own_character(intent.character)
    ability = turn.rulebook.require_practised(intent.order.ability)
    if offers(turn.rulebook, ability, character)[intent.order.lessons - 1].price > intent.price:
        raise Refusal("The price has risen since you were asked.", "Use /train again.")
    return await _train(turn, character, intent.order, intent.book)


def headline(rulebook: Rulebook, name: str, check: Check, is_called: bool = False) -> str:
    """Such as "Sir Robert hunts boar". A call's reason is an occasion, and no quarry."""
    ability = rulebook.abilities[check.ability]
    if check.reason and ability.outing_with and not is_called:
        return f"{name} {ability.outing_with} {check.reason}"
    outing = ability.outing or f"is tested in {ability.name}"
    return f"{name} {outing}" + (f": {check.reason}" if check.reason else "")


async def _train(turn: Turn, character: Character, order: Order, book: bool) -> Outing | Booked:
    if _is_booked(turn, character, book):
        return await orders.book(turn, character, order)
    return await _at_once(turn, character, order)


def _is_booked(turn: Turn, character: Character, book: bool) -> bool:
    if book:
        turn.require_gm("use the book option")
        if turn.pace != "orders":
            raise Refusal(
                "Orders are booked only in the pace “orders”.", "Leave the book option out."
            )
    return book or (turn.pace == "orders" and turn.plays(character))


async def _at_once(
    turn: Turn, character: Character, order: Order, entered: str | None = None
) -> Outing:
    stable = []
    if order.ability == EQUESTRIAN and not order.lessons:
        stable = await turn.stable(character)
        turn.draft.touch(mount_for(character, order, stable))
    after, event = carry_out(turn.rulebook, character, order, stable, turn.pace, turn.dice(entered))
    turn.draft.update(character, after, event)
    if isinstance(event, Course):
        stamp = turn.record("course", f"{character.name} takes {event.name} lessons")
    else:
        summary = headline(turn.rulebook, character.name, event)
        stamp = turn.record("check", summary, secret=order.secret)
    return Outing(stamp, after, event)
