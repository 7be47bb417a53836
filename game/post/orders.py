"""Sealed orders: booking them, changing them, and seeing the plan that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from db import states
from db.actions import ActionKind
from db.campaigns import Campaign
from game.core import weeks as booked_weeks
from game.core.draft import changes_anything
from game.core.reports import Notice, Page, Recorded, Report, page_of
from game.core.scene import Scene, Who
from game.core.turn import Turn
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order, WordsTerms
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.names import clean_reason
from rules.post.activities import foresee, title_of
from rules.post.orders import (
    Booking,
    afresh,
    overlap,
    plan,
    weeks_of,
    with_orders,
)
from rules.post.spare import plan_spare
from rules.stable.mounts import Mount, usual_mount
from rules.weeks.activity import Situation

MAX_ORDERS = 12  # four fill a month; the rest can only be ones that have become impossible
MAX_TEXT = 500
ORDERS_PAGE = 5


@dataclass(frozen=True)
class Plan(Report):
    rulebook: Rulebook
    campaign: Campaign
    foreseen: Character  # the sheet as the bookings will leave it, dice aside
    bookings: list[Booking]
    spare: list[Booking]  # what is to fill the weeks that those leave
    usual: Mount | None = None  # what a ride that names no mount would now be ridden on
    later: tuple[Order, ...] = ()  # the orders that repeat, if they are not this month's


@dataclass(frozen=True)
class Booked(Recorded):
    plan: Plan


@dataclass(frozen=True)
class AllPlans(Report):
    campaign: Campaign
    page: Page[Plan]
    idle: list[Character]
    unruled: int
    ownerless: list[str]


def write(turn: Turn, text: str, weeks: int, who: Who) -> Booked:
    if turn.pace != "orders":
        raise _no_orders(turn)
    return book(turn, turn.own_character(who), in_words(text, weeks))


def in_words(text: str, weeks: int) -> Order:
    if not 1 <= weeks <= WEEKS_IN_MONTH:
        raise Refusal(f"An order takes 1 to {WEEKS_IN_MONTH} weeks.", "Choose one of those.")
    if not (text := clean_reason(text, MAX_TEXT)):
        raise Refusal("The order is empty.", "Say what your character does.")
    return Order(WordsTerms(text, weeks))


def book(turn: Turn, character: Character, order: Order) -> Booked:
    """Book an order in its own week, in place of what is there, or else in the first free weeks."""
    if order.week is None:
        require_bookable(turn, character, order)
        order = replace(order, week=_first_free(turn, character, order))
    orders = _with_order(turn, character, order)
    _means_to_drop(turn, character, order.week)
    summary = f"{character.name} books {title_of(turn.rulebook, order.terms)}"
    return _amend(turn, character, orders, "book", summary)


def place(turn: Turn, character: Character, order: Order) -> Character:
    """Put an order that has its week into the draft, for an action that does more than book it."""
    orders = _with_order(turn, character, order)
    return _replace_orders(turn, character, orders)


def bookings_of(scene: Scene, character: Character) -> list[Booking]:
    return booked_weeks.foreseen(scene, character)[1]


def require_bookable(scene: Scene, character: Character, order: Order) -> Character:
    """Return the sheet that the order would start from, after all that is booked."""
    stable = scene.stable(character)
    foreseen, _ = booked_weeks.foreseen(scene, character)
    try:
        foresee(Situation(scene.rulebook, foreseen, stable, "orders", season=scene.season), order)
    except Refusal as refusal:
        if not character.orders:
            raise
        raise Refusal(
            refusal.cause, "That counts what is already booked: change it with /orders show."
        ) from None
    return foreseen


def show(scene: Scene, who: Who) -> Plan:
    character = planner(scene, who)
    return plan_of(scene, character, scene.stable(character))


def clear(turn: Turn, who: Who, week: int | None = None) -> Booked | Notice:
    character = planner(turn, who)
    if not character.orders:
        return Notice(f"{character.name} has no orders to clear.")
    if week:
        kept = tuple(each for each in character.orders if week not in weeks_of(each))
        summary = f"{character.name}'s week {week} is cleared"
    else:
        kept = ()
        summary = f"{character.name}'s orders are cleared"
    _means_to_drop(turn, character, week)
    return _amend(turn, character, kept, "clear_orders", summary)


def as_last_month(turn: Turn, who: Who) -> Booked:
    character = planner(turn, who)
    if not character.last_orders:
        raise Refusal(f"{character.name} had no orders last month.", "Choose them week by week.")
    orders = afresh(character.last_orders)
    return _amend(
        turn, character, orders, "book", f"{character.name} books last month's orders again"
    )


def repeat(turn: Turn, *, on: bool, who: Who) -> Booked:
    """Make the orders that are now booked repeat, in place of any that did, or stop them."""
    character = planner(turn, who)
    turn.require_orders_open()
    after = turn.draft.update(character, replace(character, repeats_orders=on, later_orders=None))
    summary = f"{character.name}'s orders {'now repeat each month' if on else 'no longer repeat'}"
    stamp = turn.record("repeat_orders", summary, secret=True)
    return Booked(stamp, plan_of(turn, after, turn.stable(after)))


def show_all(scene: Scene, page: int = 0) -> AllPlans:
    scene.require_gm("see everybody's orders")
    living = states.living(scene.reader, scene.campaign.id)
    stables = states.stables(scene.reader, scene.campaign.id)
    busy = [each for each in living if each.orders or each.spare]
    busy.sort(key=lambda each: not unruled(each))
    shown = page_of(busy, page, ORDERS_PAGE)
    plans = [plan_of(scene, each, stables[each.id]) for each in shown.items]
    return AllPlans(
        scene.campaign,
        Page(plans, shown.number, shown.has_more),
        idle(living),
        sum(len(unruled(each)) for each in busy),
        [each.name for each in living if each.is_ownerless],
    )


def idle(living: Sequence[Character]) -> list[Character]:
    """The players' characters that have sent no orders, even for their spare weeks."""
    return [each for each in living if each.player and not (each.orders or each.spare)]


def unruled(character: Character) -> list[Order]:
    return [each for each in character.orders if each.is_in_words and not each.ruling]


def planner(scene: Scene, who: Who) -> Character:
    character = scene.own_character(who)
    if scene.pace != "orders" and not (character.orders or character.repeats_orders):
        raise _no_orders(scene)
    return character


def plan_of(scene: Scene, character: Character, stable: Sequence[Mount]) -> Plan:
    if not scene.is_gm:
        character = booked_weeks.as_player_sees(character)
    visible = _as_seen(scene, character.orders)
    sheet = booked_weeks.less_stakes(scene, character.with_orders(visible))
    foreseen, bookings = plan(scene.rulebook, sheet, stable, scene.season)
    return Plan(
        scene.rulebook,
        scene.campaign,
        foreseen,
        bookings,
        spare=plan_spare(scene.rulebook, foreseen, bookings, stable, scene.season),
        usual=usual_mount(character, stable),
        later=_as_seen(scene, character.later_orders or ()) if character.repeats_orders else (),
    )


def _as_seen(scene: Scene, orders: Sequence[Order]) -> tuple[Order, ...]:
    """The orders, without the reasons that are another member's secret."""
    visible = []
    for order in orders:
        is_hidden = order.secret and not scene.may_see_secret_of(order.booked_by)
        visible.append(order.without_reason() if is_hidden else order)
    return tuple(visible)


def _means_to_drop(turn: Turn, character: Character, week: int | None) -> None:
    """Choosing for a week, or for all, gives up what was there. An invitation is asked about."""
    chosen = [each for each in character.orders if not week or week in weeks_of(each)]
    turn.watch.means_to_drop(character.id, (each for each in chosen if not each.is_hosting))


def _amend(
    turn: Turn, character: Character, orders: tuple[Order, ...], kind: ActionKind, summary: str
) -> Booked:
    after = _replace_orders(turn, character, orders)
    if turn.stamps and not changes_anything(turn.draft.changes()):
        stamp = turn.stamps[-1]  # leaving a gathering was all that there was to do
    else:
        stamp = turn.record(kind, summary, secret=True)
    return Booked(stamp, plan_of(turn, after, turn.stable(after)))


def _replace_orders(turn: Turn, character: Character, orders: tuple[Order, ...]) -> Character:
    turn.require_orders_open()
    for feature in turn.features:
        character = feature.give_up_weeks(turn, character, keeping=orders)
    # An order that is sent again unchanged keeps its ruling.
    booked = {replace(each.with_ruling(None), booked_by=None): each for each in character.orders}
    orders = tuple(booked.get(replace(each, booked_by=None), each) for each in orders)
    return turn.draft.update(character, with_orders(character, orders))


def _with_order(scene: Scene, character: Character, order: Order) -> tuple[Order, ...]:
    """The character's orders, with a new one in place of any in its weeks."""
    others = [each for each in character.orders if not overlap(each, order)]
    order = replace(order, booked_by=scene.request.member)
    orders = tuple(sorted([*others, order], key=lambda each: weeks_of(each)[0]))
    if len(orders) > MAX_ORDERS:
        raise Refusal(f"{character.name} has too many orders.", "Start over with /orders clear.")
    _require_no_new_skips(scene, character, orders)
    return orders


def _first_free(scene: Scene, character: Character, order: Order) -> int:
    bookings = bookings_of(scene, character)
    taken = {week for each in bookings for week in weeks_of(each.order)}
    week = next(each for each in count(1) if taken.isdisjoint(range(each, each + order.weeks)))
    # An order that will be skipped gives up its weeks, so the list may run past the fourth.
    if week + order.weeks - 1 > WEEKS_IN_MONTH and not any(each.obstacle for each in bookings):
        raise Refusal(
            f"{character.name} has no {order.weeks} free weeks in a row.",
            "Move an order with /orders show.",
        )
    return week


def _require_no_new_skips(scene: Scene, character: Character, orders: tuple[Order, ...]) -> None:
    for booking in bookings_of(scene, character.with_orders(orders)):
        if booking.obstacle and not any(
            each.obstacle and each.order == booking.order for each in bookings_of(scene, character)
        ):
            advice = "That counts what is already booked, so clear another week first."
            raise Refusal(
                f"Week {booking.first_week} could not then be carried out. {booking.obstacle}",
                advice if len(orders) > 1 else "",
            )


def _no_orders(scene: Scene) -> Refusal:
    return Refusal(
        f"This campaign's pace is “{scene.pace}”, so rolls happen at once and there are no orders.",
        "A GM can change that with /campaign setup.",
    )
