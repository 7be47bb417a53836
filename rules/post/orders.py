"""A month's orders: their weeks, the plan that they make, and what the ledger keeps of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from rules.book.rulebook import Rulebook
from rules.calendar import Season
from rules.characters.character import Character
from rules.characters.order import LessonsTerms, Order, Riding, Ruling, WordsTerms
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH, Count, Name, UserId, Weeks, Words
from rules.numbers import counted
from rules.obstacles import Obstacle, ShortOfCrowns
from rules.post.activities import ActivityEvent, foresee
from rules.rulings.in_words import ruled_on
from rules.stable.mounts import Mount
from rules.weeks.activity import Situation


@dataclass(frozen=True)
class Skipped:
    key: Name  # as in the order's code
    name: Name  # of what the order was about
    obstacle: Obstacle
    lessons: Weeks = 0
    reason: Words = ""
    week: Count | None = None
    kind: Literal["skipped"] = "skipped"
    is_spare: bool = False  # it was only to fill a week, so it is no news


@dataclass(frozen=True)
class Sealed:
    """What came of a secret order, within a month's end that is otherwise public."""

    event: Annotated[ActivityEvent | Skipped, Field(discriminator="kind")]
    booked_by: UserId | None = None
    kind: Literal["sealed"] = "sealed"


@dataclass(frozen=True)
class Booking:
    order: Order
    first_week: int
    price: int = 0
    obstacle: str | None = None  # why the order would be skipped


def weeks_of(order: Order) -> range:
    """The weeks that a booked order occupies."""
    first = order.week or 1
    return range(first, first + order.weeks)


def free_weeks(orders: Iterable[Order]) -> list[int]:
    taken = {week for each in orders for week in weeks_of(each)}
    return [week for week in range(1, WEEKS_IN_MONTH + 1) if week not in taken]


def in_week(order: Order, week: int) -> Order:
    last = WEEKS_IN_MONTH - order.weeks + 1
    if not 1 <= week <= last:
        raise Refusal(
            f"That takes {counted(order.weeks, 'week')}, so it cannot begin in week {week}.",
            f"Choose a week from 1 to {last}." if last > 1 else "Begin it in week 1.",
        )
    return replace(order, week=week)


def overlap(first: Order, second: Order) -> bool:
    """Whether two booked orders want any of the same weeks."""
    return not set(weeks_of(first)).isdisjoint(weeks_of(second))


def afresh(orders: Iterable[Order]) -> tuple[Order, ...]:
    """The orders for another month, without the invitations, rulings and consents of this one."""
    renewed = []
    for order in orders:
        if order.gathering:
            continue
        is_standing = order.ruling and order.ruling.repeats
        renewed.append(order if is_standing else _unsettled(order))
    return tuple(renewed)


def with_ruling(character: Character, order: Order, ruling: Ruling | None) -> Character:
    """Rule on a booked order. Its copies for other months keep no older ruling."""

    def ruled(orders: Iterable[Order], ruling: Ruling | None) -> tuple[Order, ...]:
        return tuple(
            each.with_ruling(ruling) if as_chosen(each) == as_chosen(order) else each
            for each in orders
        )

    repeating = ruling if ruling and ruling.repeats else None
    return replace(
        character,
        orders=ruled(character.orders, ruling),
        last_orders=ruled(character.last_orders, repeating),
        later_orders=character.later_orders and ruled(character.later_orders, repeating),
    )


def next_orders(character: Character) -> tuple[Order, ...]:
    """The orders with which next month will open."""
    if not character.repeats_orders:
        return ()
    return character.later_orders or afresh(character.orders)


def with_orders(character: Character, orders: tuple[Order, ...]) -> Character:
    """Change this month's orders, and leave those that repeat as they were."""
    later = character.later_orders
    if character.repeats_orders and later is None:
        later = afresh(character.orders)
    if later and list(map(as_chosen, later)) == list(map(as_chosen, orders)):
        later = None
    return replace(character, orders=orders, later_orders=later)


def as_chosen(order: Order) -> Order:
    """What the order says to do, whoever booked it and whatever has been settled about it."""
    return replace(_unsettled(order), booked_by=None)


def _unsettled(order: Order) -> Order:
    """The order without its ruling, or its consent to a course that the cap cuts."""
    if isinstance(order.terms, LessonsTerms) and order.terms.accepts_waste:
        return replace(order, terms=replace(order.terms, accepts_waste=False))
    return order.with_ruling(None)


def weeks_text(order: Order) -> str:
    weeks = weeks_of(order)
    return f"Weeks {weeks[0]}–{weeks[-1]}" if len(weeks) > 1 else f"Week {weeks[0]}"


def plan(
    rulebook: Rulebook,
    character: Character,
    stable: Sequence[Mount] | None = None,
    season: Season | None = None,
) -> tuple[Character, list[Booking]]:
    """Lay the booked orders out over the month, and foresee the sheet that they leave.

    With no `stable`, every mount is taken to be there.
    """
    bookings = []
    for order in character.orders:
        before = character
        situation = Situation(
            rulebook, character, stable or (), pace="orders", season=season or Season()
        )
        tried = order
        if stable is None and isinstance(order.terms, Riding):
            tried = replace(order, terms=replace(order.terms, mount=None))
        try:
            character = foresee(situation, tried)
        except Refusal as refusal:
            obstacle: str | None = refusal.cause
        else:
            obstacle = _unmet_ruling(situation, order)
        price = before.crowns - character.crowns
        bookings.append(Booking(order, weeks_of(order)[0], price, obstacle))
    return character, bookings


def _unmet_ruling(situation: Situation, order: Order) -> str | None:
    if not isinstance(order.terms, WordsTerms) or order.ruling is None:
        return None
    _, ruled = ruled_on(situation, order.terms, order.week)
    if isinstance(ruled.unmet, ShortOfCrowns):
        return ruled.unmet.words("Its ruling")
    return ruled.unmet.words() if ruled.unmet else None
