"""A month's orders as menus, one for each week."""

from dataclasses import dataclass, replace

from game.core.outcomes import Outcome
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.play import orders
from game.play.orders import Plan
from game.reports import choices
from game.reports.choices import OutingChoice
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.month.orders import dated, plan, weeks_of
from rules.names import either
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount
from rules.sheet.training import Course

NOTHING = "nothing"


@dataclass(frozen=True)
class WeekMenu:
    week: int
    outings: list[OutingChoice]
    courses: list[Course]

    @property
    def orders(self) -> dict[str, Order]:
        """A course's choice shows what the cap leaves of it, so choosing it is consent."""
        courses = [
            Order(each.ability, each.weeks, accepts_waste=bool(each.wasted) or None)
            for each in self.courses
        ]
        return {code_of(each): each for each in [*(each.order for each in self.outings), *courses]}


@dataclass(frozen=True)
class Planner(Outcome):
    plan: Plan
    menus: list[WeekMenu]
    skip: int = 0  # choices, where there are more than a menu holds
    news: str = ""


def code_of(order: Order) -> str:
    """How a menu names a choice."""
    return f"{order.ability}/{order.lessons}/{'' if order.mount is None else order.mount}"


async def show(scene: Scene, typed: Who, skip: int = 0, news: str = "") -> Planner:
    character = await orders.planner(scene, typed)
    stable = await scene.stable(character)
    is_open = scene.pace == "orders" and (scene.is_gm or not scene.campaign.orders_closed)
    weeks = range(1, WEEKS_IN_MONTH + 1) if is_open else ()
    menus = [_menu(scene, character, stable, week) for week in weeks]
    return Planner(orders.plan_of(scene, character, stable), menus, skip, news)


async def choose(turn: Turn, number: int, month: int, week: int, code: str) -> Planner:
    character = await planning(turn, number, month)
    if code == NOTHING:
        if any(week in weeks_of(each) for each in dated(character.orders)):
            await orders.clear(turn, number, week)
        return await show(turn, number)
    order = _menu(turn, character, await turn.stable(character), week).orders.get(code)
    if order is None:
        return await show(turn, number, news="That choice is no longer open. These are.")
    return await _book(turn, character, replace(order, week=week))


async def write(turn: Turn, number: int, month: int, week: int, text: str, weeks: int) -> Planner:
    character = await planning(turn, number, month)
    return await _book(turn, character, replace(orders.in_words(text, weeks), week=week))


async def as_last_month(turn: Turn, number: int, month: int) -> Planner:
    await planning(turn, number, month)
    await orders.as_last_month(turn, number)
    return await show(turn, number)


async def repeat(turn: Turn, number: int, on: bool) -> Planner:
    await orders.repeat(turn, on, number)
    return await show(turn, number)


async def planning(scene: Scene, number: int, month: int) -> Character:
    character = await orders.planner(scene, number)
    if scene.campaign.month != month or scene.pace != "orders":
        raise Refusal(
            f"Those menus were for {scene.campaign.calendar.name(month)}.",
            "Use /play for fresh ones.",
        )
    return character


async def _book(turn: Turn, character: Character, order: Order) -> Planner:
    covered = set(weeks_of(order))
    gone = [each for each in dated(character.orders) if covered & set(weeks_of(each))]
    await orders.book(turn, character, order)
    others = sorted({week for each in gone for week in weeks_of(each)} - {order.week})
    news = f"That also replaced what was booked in week {either(list(map(str, others)), 'and')}."
    return await show(turn, character.id, news=news if others else "")


def _menu(scene: Scene, character: Character, stable: list[Mount], week: int) -> WeekMenu:
    """The choices start from the sheet that the earlier weeks will leave."""
    earlier = [
        replace(each, ruling=None) for each in dated(character.orders) if weeks_of(each)[-1] < week
    ]
    sheet = plan(scene.rulebook, replace(character, orders=tuple(earlier)), stable)[0]
    outings = choices.outings(scene.rulebook, sheet, stable, "orders")
    courses = choices.courses(scene.rulebook, sheet, "orders")
    return WeekMenu(
        week,
        [each for each in outings if not each.obstacle],
        [each for each in courses if week + each.weeks - 1 <= WEEKS_IN_MONTH],
    )
