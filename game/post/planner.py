"""The Orders screen: a month at a glance, and the choices for one of its weeks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from db import states
from game.core.intents import Pursue
from game.core.reports import Question, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.core.weeks import less_stakes
from game.post import exchanges, orders, spending
from game.post.orders import Plan
from rules.book.chapters import Needs
from rules.book.rulebook import Rulebook
from rules.characters.character import Character
from rules.characters.order import Order
from rules.company.company import require_welcome, rule_of
from rules.company.gathering import Gathering
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.lessons.lessons import Courses, why_no_course
from rules.names import either
from rules.post.activities import all_choices, first_choices
from rules.post.orders import free_weeks, in_week, overlap, plan, weeks_of
from rules.post.spare import can_fill
from rules.pursuits.pursuit import Pursuits, cost_of, terms_for
from rules.stable.mounts import Mount
from rules.weeks.activity import Choice, Situation
from rules.weeks.codes import OrderCode

NOTHING = "nothing"
_MOST_EVERYDAY = 3
_NO_NEEDS = Needs()
Shelf = Literal["week", "lessons", "spare"]  # what the menu holds


@dataclass(frozen=True)
class Invitation:
    gathering: Gathering
    cost: int


@dataclass(frozen=True)
class Planner(Report):
    plan: Plan
    is_open: bool  # whether the member may change it
    week: int | None  # the one that is being chosen for
    shelf: Shelf
    choices: list[Invitation | Choice]
    barred: list[str]  # why something that a player would look for is not among them
    page: int
    news: str


def show(
    scene: Scene,
    who: Who,
    *,
    week: int | None = None,
    shelf: Shelf = "week",
    page: int = 0,
    news: str = "",
    known: Plan | None = None,
) -> Planner:
    """With no `week`, the choices are for the first that is free. A `known` plan is reused."""
    character = orders.planner(scene, who)
    stable = scene.stable(character)
    month = known or orders.plan_of(scene, character, stable)
    is_open = scene.pace == "orders" and (scene.is_gm or not scene.campaign.orders_closed)
    if not week and month.foreseen.weeks:
        week = next(iter(free_weeks(character.orders)), None)
    choices: list[Invitation | Choice] = []
    barred: list[str] = []
    if is_open and shelf == "spare":
        choices += _spare_choices(scene, character)
    elif is_open and week:
        situation = situation_in(scene, character, stable, week)
        if shelf == "lessons":
            left = WEEKS_IN_MONTH - week + 1
            choices += [each for each in Courses().choices(situation) if each.terms.weeks <= left]
            barred = why_no_course(situation)
        else:
            outings = first_choices(situation)
            choices += _invitations(scene, situation, {week, *free_weeks(character.orders)})
            choices += [each for each in (*_everyday(situation), *outings) if not each.obstacle]
            barred = [each.obstacle for each in outings[:2] if each.obstacle]
    return Planner(month, is_open, week, shelf, choices, barred, page, news)


def turn_to(scene: Scene, number: int, month: int, week: int, shelf: Shelf, page: int) -> Planner:
    planning(scene, number, month)
    return show(scene, number, week=week, shelf=shelf, page=page)


def choose(turn: Turn, number: int, month: int, week: int, code: str) -> Planner | Question:
    character = planning(turn, number, month)
    if code == NOTHING:
        if week not in free_weeks(character.orders):
            orders.clear(turn, number, week)
        return show(turn, number)
    terms = spending.terms_of(
        turn,
        character,
        OrderCode.parse(code),
        lambda: situation_in(turn, character, turn.stable(character), week),
    )
    order = in_week(Order(terms), week)
    intent = Pursue(number, order, month, in_planner=True)
    return exchanges.question_before(turn, character, intent) or book(turn, character, order)


def set_spare(turn: Turn, number: int, code: str) -> Planner:
    character = orders.planner(turn, number)
    turn.require_orders_open()
    offered = {str(OrderCode.of(each.terms)): each for each in _spare_choices(turn, character)}
    if code != NOTHING and code not in offered:
        raise Refusal("That can no longer fill a spare week.", "Choose another.")
    spare = () if code == NOTHING else (Order(offered[code].terms, booked_by=turn.request.member),)
    if spare != character.spare:
        turn.draft.update(character, replace(character, spare=spare))
        summary = f"{character.name}'s spare weeks are {'provided for' if spare else 'left free'}"
        turn.record("repeat_orders", summary, secret=True)
    return show(turn, number)


def written(scene: Scene, number: int, month: int, week: int) -> Order | None:
    """The order in words that is booked over a week, if there is one."""
    character = planning(scene, number, month)
    booked = (each for each in character.orders if week in weeks_of(each))
    return next((each.with_ruling(None) for each in booked if each.is_in_words), None)


def write(turn: Turn, number: int, month: int, week: int, text: str, weeks: int) -> Planner:
    character = planning(turn, number, month)
    return book(turn, character, replace(orders.in_words(text, weeks), week=week))


def as_last_month(turn: Turn, number: int, month: int) -> Planner:
    planning(turn, number, month)
    orders.as_last_month(turn, number)
    return show(turn, number)


def repeat(turn: Turn, number: int, *, on: bool, month: int | None = None) -> Planner:
    """`month` is that of the orders which the player saw, and means to repeat."""
    if month is not None:
        planning(turn, number, month)
    orders.repeat(turn, on=on, who=number)
    return show(turn, number)


def planning(scene: Scene, number: int, month: int) -> Character:
    character = orders.planner(scene, number)
    if scene.campaign.month != month or scene.pace != "orders":
        raise Refusal(
            f"Those menus were for {scene.campaign.calendar.name(month)}.",
            "Nothing has changed. Choose again from fresh ones.",
        )
    return character


def book(turn: Turn, character: Character, order: Order) -> Planner:
    """Book an order in its week, and say if it took the place of others."""
    replaced = [each for each in character.orders if overlap(each, order)]
    booked = orders.book(turn, character, order)
    other_weeks = sorted({week for each in replaced for week in weeks_of(each)} - {order.week})
    news = ""
    if other_weeks:
        weeks = either([str(week) for week in other_weeks], "and")
        news = f"That also replaced what was booked in week {weeks}."
    return show(turn, character.id, news=news, known=booked.plan)


def situation_in(
    scene: Scene, character: Character, stable: list[Mount], week: int | None
) -> Situation:
    """The character as the bookings before a week will leave it or, with no week, all of them."""
    earlier = tuple(each.with_ruling(None) for each in _booked_before(character, week))
    sheet = less_stakes(scene, character).with_orders(earlier)
    sheet, _ = plan(scene.rulebook, sheet, stable, scene.season)
    return Situation(scene.rulebook, sheet, stable, "orders", season=scene.season)


def _booked_before(character: Character, week: int | None) -> list[Order]:
    return [each for each in character.orders if week is None or weeks_of(each)[-1] < week]


def _invitations(scene: Scene, situation: Situation, weeks: set[int]) -> Iterator[Invitation]:
    """Those for these weeks that the character could take up, with the earliest first."""
    if not scene.rulebook.pursuits:
        return
    guest = situation.character
    gatherings = states.with_status(scene.reader, Gathering, scene.campaign.id, "open")
    for gathering in sorted(gatherings, key=lambda each: each.week or 0):
        is_asked = gathering.rival in (None, guest.id) and not gathering.attendee(guest.id)
        if is_asked and gathering.week in weeks:
            with suppress(Refusal):
                pursuit = rule_of(scene.rulebook, gathering)
                require_welcome(scene.rulebook, gathering, pursuit, guest)
                cost = cost_of(situation, pursuit.cost if gathering.rival else pursuit.guest_cost)
                if cost <= guest.crowns:
                    yield Invitation(gathering, cost)


def _everyday(situation: Situation) -> list[Choice]:
    keys = _open_to_all(situation.rulebook)
    return [Pursuits().choice(situation, terms_for(situation, key)) for key in keys]


@lru_cache(maxsize=64)
def _open_to_all(rulebook: Rulebook) -> Sequence[str]:
    """The first few pursuits that ask nothing of a newcomer but a week and their cost."""
    pursuits = rulebook.pursuits.items()
    keys = [key for key, each in pursuits if each.is_everyday and each.needs == _NO_NEEDS]
    return keys[:_MOST_EVERYDAY]


def _spare_choices(scene: Scene, character: Character) -> list[Choice]:
    """They stand for months to come, so what this month has used up does not count."""
    fresh = replace(character, weeks=1, outings={}, pursued={})
    return [
        each
        for each in all_choices(scene.situation(fresh))
        if not each.obstacle and can_fill(scene.rulebook, each.terms)
    ]
