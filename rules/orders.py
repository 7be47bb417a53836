"""Carrying out an order. Live play and the month's end both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.calendar import spend_weeks
from rules.character import Character, Order
from rules.check import Check, make_check
from rules.dice import Dice
from rules.errors import Refusal
from rules.frame import EQUESTRIAN, Name, Pace, UserId, Words
from rules.mounts import HIRED, Mount, ridden, usual_mount
from rules.obstacles import MountGone, Obstacle, Obstructed
from rules.rulebook import Rulebook
from rules.training import Course, take_course


@dataclass(frozen=True)
class Skipped:
    ability: Name
    why: Words = ""  # only in release 1, which stored a sentence in place of the obstacle
    kind: Literal["skipped"] = "skipped"
    obstacle: Obstacle | None = None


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
        return take_course(rulebook, character, ability, order.lessons, pace)
    mount = ridden(rulebook, mount_for(character, order, stable)) if ability == EQUESTRIAN else None
    character = spend_weeks(character, order.weeks, pace)
    return make_check(rulebook, character, ability, dice.roll(), dice, mount, order.reason)


def mount_for(character: Character, order: Order, stable: Sequence[Mount]) -> Mount | None:
    if order.mount is None:
        return usual_mount(character, stable)
    mount = next((each for each in stable if each.id == order.mount), None)
    if mount is None and order.mount != HIRED:
        raise Obstructed(MountGone(order.mount_name), "Choose another mount.")
    return mount


def foresee(rulebook: Rulebook, character: Character, order: Order) -> Character:
    """The sheet after an order, as far as can be known without dice."""
    ability = rulebook.require_practised(order.ability)
    if order.lessons:
        return take_course(rulebook, character, ability, order.lessons, "orders")[0]
    return spend_weeks(character, order.weeks, "orders")


@dataclass(frozen=True)
class Booking:
    order: Order
    first_week: int
    price: int = 0
    obstacle: str | None = None


def plan(rulebook: Rulebook, character: Character) -> tuple[Character, list[Booking]]:
    """Lay the booked orders out over the month, and foresee the sheet that they leave."""
    bookings, week = [], 1
    for order in character.orders:
        try:
            after = foresee(rulebook, character, order)
        except Refusal as refusal:
            bookings.append(Booking(order, week, obstacle=why(refusal)))
        else:
            bookings.append(Booking(order, week, character.crowns - after.crowns))
            character, week = after, week + order.weeks
    return character, bookings


def why(refusal: Refusal) -> str:
    """Why an order will be skipped. The advice is left out, as it is for live play."""
    return refusal.cause
