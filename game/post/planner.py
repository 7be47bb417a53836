"""A month's orders as menus, one for each week."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from game.core.intents import Pursue
from game.core.reports import Question, Report
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.core.weeks import less_stakes
from game.post import exchanges, orders, spending
from game.post.orders import Plan
from rules.characters.character import Character
from rules.characters.order import Order, Terms
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.names import either
from rules.numbers import counted
from rules.post.activities import open_and_barred, title_of
from rules.post.orders import overlap, plan, weeks_of
from rules.stable.mounts import Mount
from rules.weeks.activity import Barred, Choice, Situation
from rules.weeks.codes import OrderCode

NOTHING = "nothing"


@dataclass(frozen=True)
class WeekChoices:
    week: int
    choices: list[Choice]
    barred: list[Barred] = field(default_factory=list)

    @property
    def by_code(self) -> dict[str, Terms]:
        """What can be chosen, by the text of its code."""
        return {str(OrderCode.of(each.terms)): each.terms for each in self.choices}


@dataclass(frozen=True)
class Planner(Report):
    plan: Plan
    menus: list[WeekChoices]
    skip: int = 0  # how many choices to pass over, where there are more than a menu holds
    news: str = ""


def show(scene: Scene, who: Who, skip: int = 0, news: str = "") -> Planner:
    character = orders.planner(scene, who)
    stable = scene.stable(character)
    is_open = scene.pace == "orders" and (scene.is_gm or not scene.campaign.orders_closed)
    weeks = range(1, WEEKS_IN_MONTH + 1) if is_open else ()
    menus = _menus(scene, character, stable, weeks)
    return Planner(orders.plan_of(scene, character, stable), menus, skip, news)


def choose(turn: Turn, number: int, month: int, week: int, code: str) -> Planner | Question:
    character = planning(turn, number, month)
    if code == NOTHING:
        if any(week in weeks_of(each) for each in character.orders):
            orders.clear(turn, number, week)
        return show(turn, number)
    menu = _menu(turn, character, turn.stable(character), week)
    terms = menu.by_code.get(code)
    parsed = OrderCode.parse(code)
    if terms is None and not parsed.activity and not parsed.lessons:
        terms = spending.outing_of(turn, character, parsed)
    if terms is None:
        news = (
            _why_barred(turn, character, menu, code) or "That choice is no longer open. These are."
        )
        return show(turn, number, news=news)
    order = Order(terms, week=week)
    intent = Pursue(number, order, month, in_planner=True)
    return exchanges.question_before(turn, character, intent) or book(turn, character, order)


def explain(scene: Scene, number: int, month: int, week: int, code: str) -> Planner:
    """Say in full why a choice is barred. This books nothing, even if it has since opened."""
    character = planning(scene, number, month)
    menu = _menu(scene, character, scene.stable(character), week)
    news = _why_barred(scene, character, menu, code) or "Things have changed. Choose again."
    return show(scene, number, news=news)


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
    orders.book(turn, character, order)
    other_weeks = sorted({week for each in replaced for week in weeks_of(each)} - {order.week})
    news = ""
    if other_weeks:
        weeks = either([str(week) for week in other_weeks], "and")
        news = f"That also replaced what was booked in week {weeks}."
    return show(turn, character.id, news=news)


def situation_in(
    scene: Scene, character: Character, stable: list[Mount], week: int | None
) -> Situation:
    """The character as the bookings before a week will leave it or, with no week, all of them."""
    earlier = tuple(each.with_ruling(None) for each in _booked_before(character, week))
    sheet = replace(less_stakes(scene, character), orders=earlier)
    sheet, _ = plan(scene.rulebook, sheet, stable, scene.season)
    return Situation(scene.rulebook, sheet, stable, "orders", season=scene.season)


def _booked_before(character: Character, week: int | None) -> list[Order]:
    return [each for each in character.orders if week is None or weeks_of(each)[-1] < week]


def _menus(
    scene: Scene, character: Character, stable: list[Mount], weeks: Iterable[int]
) -> list[WeekChoices]:
    """Weeks that follow the same bookings have the same choices, which are worked out once."""
    menus: list[WeekChoices] = []
    for _, group in groupby(weeks, key=lambda week: _booked_before(character, week)):
        alike = list(group)
        possible, barred = open_and_barred(situation_in(scene, character, stable, alike[0]))
        menus += [_fitted(week, possible, barred) for week in alike]
    return menus


def _menu(scene: Scene, character: Character, stable: list[Mount], week: int) -> WeekChoices:
    return _menus(scene, character, stable, [week])[0]


def _fitted(week: int, possible: list[Choice], barred: list[Barred]) -> WeekChoices:
    """A week's menu, in which what would run past the month's end is barred too."""
    weeks_left = WEEKS_IN_MONTH - week + 1
    left = f"the month has {counted(weeks_left, 'week')} left from week {week}"
    overlong = [
        Barred(each.terms, f"That takes {counted(each.terms.weeks, 'week')}, and {left}.")
        for each in possible
        if each.terms.weeks > weeks_left
    ]
    return WeekChoices(
        week,
        choices=[each for each in possible if each.terms.weeks <= weeks_left],
        barred=_shortest([*overlong, *barred]),
    )


def _shortest(barred: list[Barred]) -> list[Barred]:
    """Of the barred choices that differ only in length, the shortest speaks for the rest."""
    kept: dict[OrderCode, Barred] = {}
    for each in sorted(barred, key=lambda each: each.terms.weeks):
        code = replace(OrderCode.of(each.terms), lessons=0, activity=each.terms.kind)
        kept.setdefault(code, each)
    return list(kept.values())


def _why_barred(scene: Scene, character: Character, menu: WeekChoices, code: str) -> str | None:
    for barred in menu.barred:
        if str(OrderCode.of(barred.terms)) == code:
            title = title_of(scene.rulebook, barred.terms)
            why = f"{title} cannot be booked in week {menu.week}. {barred.obstacle}"
            if _booked_before(character, menu.week):
                why += " That counts the earlier weeks, which you can change below."
            return why
    return None
