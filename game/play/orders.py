"""Sealed orders: booking them, and carrying them out when the month ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from db import states
from game.core.outcomes import Notice, Outcome, Page, Recorded, page_of
from game.core.scene import Scene
from game.core.turn import Turn
from rules.character import Character, Order
from rules.check import Check
from rules.errors import Refusal
from rules.frame import EQUESTRIAN
from rules.mounts import Mount
from rules.obstacles import Obstructed
from rules.orders import Booking, Sealed, Skipped, carry_out, foresee, mount_for, plan
from rules.rulebook import Rulebook
from rules.training import Course

MAX_ORDERS = 12  # four fill a month; the rest can only be ones that have become impossible
ORDERS_PAGE = 10


@dataclass(frozen=True)
class Plan(Outcome):
    rulebook: Rulebook
    month: int
    due_at: int | None
    foreseen: Character  # the sheet as the bookings will leave it, dice aside
    bookings: list[Booking]


@dataclass(frozen=True)
class Booked(Recorded):
    plan: Plan


@dataclass(frozen=True)
class AllPlans(Outcome):
    campaign: int
    month: int
    page: Page[Plan]
    idle: list[Character]


def book(turn: Turn, character: Character, order: Order) -> Booked:
    if len(character.orders) >= MAX_ORDERS:
        raise Refusal(f"{character.name} has too many orders.", "Start over with /orders clear.")
    require_bookable(turn.rulebook, character, order)
    order = replace(order, booked_by=turn.request.member)
    after = turn.draft.update(character, replace(character, orders=(*character.orders, order)))
    what = turn.rulebook.abilities[order.ability].name + " lessons" * bool(order.lessons)
    stamp = turn.record("book", f"{character.name} books {what}", secret=True)
    return Booked(stamp, _plan(turn, after))


def require_bookable(rulebook: Rulebook, character: Character, order: Order) -> Character:
    """Return the sheet that the order would start from."""
    foreseen = plan(rulebook, character)[0]
    try:
        foresee(rulebook, foreseen, order)
    except Refusal as refusal:
        if not character.orders:
            raise
        raise Refusal(
            refusal.cause,
            "That counts what is already booked: see /orders show, or start over with /orders "
            "clear.",
        ) from None
    return foreseen


async def show(scene: Scene, typed: str | None) -> Plan:
    return _plan(scene, await _planner(scene, typed))


async def clear(turn: Turn, typed: str | None) -> Booked | Notice:
    character = await _planner(turn, typed)
    if not character.orders:
        return Notice(f"{character.name} has no orders to clear.")
    after = turn.draft.update(character, replace(character, orders=()))
    stamp = turn.record("clear_orders", f"{character.name}'s orders are cleared", secret=True)
    return Booked(stamp, _plan(turn, after))


async def repeat(turn: Turn, on: bool, typed: str | None) -> Booked:
    character = await _planner(turn, typed)
    after = turn.draft.update(character, replace(character, repeats_orders=on))
    summary = f"{character.name}'s orders {'now repeat each month' if on else 'no longer repeat'}"
    return Booked(turn.record("repeat_orders", summary, secret=True), _plan(turn, after))


async def show_all(scene: Scene, page: int = 0) -> AllPlans:
    scene.require_gm("see everybody's orders")
    living = await states.living(scene.reader, scene.campaign.id)
    busy = page_of([each for each in living if each.orders], page, ORDERS_PAGE)
    plans = Page([_plan(scene, each) for each in busy.items], busy.number, busy.has_more)
    return AllPlans(scene.campaign.id, scene.campaign.month, plans, idle(living))


def idle(living: Sequence[Character]) -> list[Character]:
    """Players' characters that have sent no orders."""
    return [each for each in living if each.player and not each.orders]


async def resolve(turn: Turn, living: Sequence[Character]) -> None:
    """Carry out everybody's first week, then everybody's second, and so on."""
    stables: dict[int | None, list[Mount]] = {}
    for mount in await states.every(turn.reader, Mount, turn.campaign.id):
        for holder in (mount.owner, mount.borrower):
            stables.setdefault(holder, []).append(mount)
    agenda = [
        (week, character, order)
        for character in living
        for week, order in zip(
            accumulate((each.weeks for each in character.orders), initial=1),
            character.orders,
            strict=False,
        )
    ]
    for _, character, order in sorted(agenda, key=lambda item: item[0]):
        _resolve(turn, turn.draft.latest(character), order, stables.get(character.id, []))
    for character in map(turn.draft.latest, living):
        if not (character.repeats_orders and turn.pace == "orders"):
            turn.draft.update(character, replace(character, orders=(), repeats_orders=False))


def _resolve(turn: Turn, character: Character, order: Order, stable: list[Mount]) -> None:
    event: Check | Course | Skipped
    try:
        after, event = carry_out(turn.rulebook, character, order, stable, turn.pace, turn.dice())
    except Obstructed as refusal:
        after, event = character, Skipped(order.ability, obstacle=refusal.obstacle)
    if isinstance(event, Check) and order.ability == EQUESTRIAN:
        turn.draft.touch(mount_for(character, order, stable))
    turn.draft.update(character, after, Sealed(event, order.booked_by) if order.secret else event)


async def _planner(scene: Scene, typed: str | None) -> Character:
    character = await scene.own_character(typed)
    if scene.pace != "orders" and not (character.orders or character.repeats_orders):
        raise Refusal(
            f"This campaign's pace is “{scene.pace}”, so rolls happen at once and there are no "
            "orders.",
            "An admin can change that with /campaign setup.",
        )
    return character


def _plan(scene: Scene, character: Character) -> Plan:
    visible = tuple(
        replace(order, reason="")
        if order.secret and not scene.may_see_secret_of(order.booked_by)
        else order
        for order in character.orders
    )
    foreseen, bookings = plan(scene.rulebook, replace(character, orders=visible))
    return Plan(scene.rulebook, scene.campaign.month, scene.campaign.due_at, foreseen, bookings)
