"""Carrying out an order. Live play, plans and the month's end all come through here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from rules.book.rulebook import Rulebook
from rules.contests.check import Check, make_check
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Count, Name, Pace, UserId, Weeks, Words
from rules.month.calendar import spend_weeks
from rules.month.obstacles import (
    MountGone,
    Obstacle,
    Obstructed,
    OutingsUsed,
    ShortOfCrowns,
    Wasteful,
)
from rules.sheet.character import Character, Order, Ruling
from rules.sheet.mounts import HIRED, Mount, ridden, usual_mount
from rules.sheet.training import Course, take_course


@dataclass(frozen=True)
class Skipped:
    ability: Name
    why: Words = ""  # only in release 1, which stored a sentence in place of the obstacle
    kind: Literal["skipped"] = "skipped"
    obstacle: Obstacle | None = None
    name: Name | None = None  # the ability's
    lessons: Weeks = 0
    reason: Words = ""
    week: Count | None = None


@dataclass(frozen=True)
class Ruled:
    """What came of an order in words. The words themselves are no part of it."""

    week: Count
    weeks: Weeks
    ruling: Ruling | None = None
    unmet: Obstacle | None = None  # why the ruling was skipped
    kind: Literal["ruled"] = "ruled"


@dataclass(frozen=True)
class Sealed:
    """What came of a secret order, within a month's end that is otherwise public."""

    event: Annotated[Check | Course | Skipped, Field(discriminator="kind")]
    booked_by: UserId | None = None
    kind: Literal["sealed"] = "sealed"


def carry_out(
    rulebook: Rulebook,
    character: Character,
    order: Order,
    stable: Sequence[Mount],
    pace: Pace,
    dice: Dice,
) -> tuple[Character, Check | Course]:
    ability = rulebook.require_practised(order.ability)
    if order.lessons:
        return _study(rulebook, character, order, pace)
    mount = ridden(rulebook, mount_for(character, order, stable)) if ability == EQUESTRIAN else None
    character = set_out(rulebook, character, ability, pace)
    character, check = make_check(
        rulebook, character, ability, dice.roll(), dice, mount, order.reason
    )
    price = rulebook.abilities[ability].outing_price
    return character, replace(
        check, price=price or None, week=order.week
    ) if price or order.week else check


def carry_out_words(character: Character, order: Order, pace: Pace) -> tuple[Character, Ruled]:
    """The weeks are spent whether or not there is a ruling, and whether or not it can be met."""
    character, ruling = spend_weeks(character, order.weeks, pace), order.ruling
    event = Ruled(order.week or 1, order.weeks)
    if ruling is None:
        return character, event
    try:
        after = character.charged(-ruling.crowns, "The ruling").with_points(ruling.social_points)
    except Obstructed as refusal:
        return character, replace(event, unmet=refusal.obstacle)
    return after, replace(event, ruling=ruling)


def set_out(rulebook: Rulebook, character: Character, key: str, pace: Pace) -> Character:
    """Pay for an outing: its week, its price, and its place in the month's limit."""
    ability = rulebook.abilities[key]
    if (limit := ability.outings_per_month) is not None:
        made = character.outings.get(key, 0)
        if made >= limit:
            raise Obstructed(OutingsUsed(ability.name, limit), "Wait for next month." * bool(limit))
        character = replace(character, outings=character.outings | {key: made + 1})
    character = spend_weeks(character, 1, pace)
    return (
        character.charged(ability.outing_price, "That outing")
        if ability.outing_price
        else character
    )


def _study(
    rulebook: Rulebook, character: Character, order: Order, pace: Pace
) -> tuple[Character, Course]:
    after, course = take_course(rulebook, character, order.ability, order.lessons, pace)
    is_standing = character.repeats_orders and order.week is not None
    if is_standing and course.wasted and course.price and not order.accepts_waste:
        raise Obstructed(Wasteful(course.before, course.after), "Choose a shorter course.")
    return after, replace(course, week=order.week)


def mount_for(character: Character, order: Order, stable: Sequence[Mount]) -> Mount | None:
    if order.mount is None:
        return usual_mount(character, stable)
    mount = next((each for each in stable if each.id == order.mount), None)
    if mount is None and order.mount != HIRED:
        raise Obstructed(MountGone(order.mount_name), "Choose another mount.")
    return mount


def foresee(rulebook: Rulebook, character: Character, order: Order) -> Character:
    """The sheet after an order, as far as can be known without dice."""
    if order.is_in_words:
        return carry_out_words(character, order, "orders")[0]
    ability = rulebook.require_practised(order.ability)
    if order.lessons:
        return _study(rulebook, character, order, "orders")[0]
    return set_out(rulebook, character, ability, "orders")


def dated(orders: Iterable[Order]) -> Iterator[Order]:
    """Each with its week. Release 1's orders have none, and follow one another."""
    following = 1
    for order in orders:
        yield order if order.week else replace(order, week=following)
        following = (order.week or following) + order.weeks


def weeks_of(order: Order) -> range:
    """Of a dated order."""
    first = order.week or 1
    return range(first, first + order.weeks)


def afresh(orders: Iterable[Order]) -> tuple[Order, ...]:
    """For another month, in which a ruling and a consent to waste must be given again."""
    return tuple(
        replace(each, ruling=None, accepts_waste=None)
        if each.ruling or each.accepts_waste
        else each
        for each in orders
    )


@dataclass(frozen=True)
class Booking:
    order: Order
    first_week: int
    price: int = 0
    obstacle: str | None = None


def plan(
    rulebook: Rulebook, character: Character, stable: Sequence[Mount] | None = None
) -> tuple[Character, list[Booking]]:
    """Lay the booked orders out over the month, and foresee the sheet that they leave."""
    bookings = []
    for order in dated(character.orders):
        week, before, obstacle = weeks_of(order)[0], character, None
        try:
            if stable is not None:
                mount_for(character, order, stable)
            character = foresee(rulebook, character, order)
        except Refusal as refusal:
            obstacle = why(refusal)
        if not obstacle and order.ruling and before.crowns + order.ruling.crowns < 0:
            obstacle = ShortOfCrowns(before.name, -order.ruling.crowns, before.crowns).words(
                "Its ruling"
            )
        bookings.append(Booking(order, week, before.crowns - character.crowns, obstacle))
    return character, bookings


def why(refusal: Refusal) -> str:
    """Why an order will be skipped. The advice is left out, as it is for live play."""
    return refusal.cause
