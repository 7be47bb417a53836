"""A month's orders as menus, one for each week."""

from dataclasses import dataclass, replace

from game.core.outcomes import Outcome
from game.core.scene import Scene, Who
from game.core.turn import Turn
from game.play import orders
from game.play.orders import Plan
from rules.activities.activity import Choice, Situation
from rules.activities.codes import OrderCode
from rules.activities.registry import all_choices
from rules.errors import Refusal
from rules.frame import WEEKS_IN_MONTH
from rules.month.orders import dated, overlap, plan, weeks_of
from rules.names import either
from rules.sheet.character import Character, Order
from rules.sheet.mounts import Mount

NOTHING = "nothing"


@dataclass(frozen=True)
class WeekChoices:
    week: int
    choices: list[Choice]

    @property
    def orders(self) -> dict[str, Order]:
        """The orders that can be chosen, by the text of their codes."""
        return {str(OrderCode.of(each.order)): each.order for each in self.choices}


@dataclass(frozen=True)
class Planner(Outcome):
    plan: Plan
    menus: list[WeekChoices]
    skip: int = 0  # how many choices to pass over, where there are more than a menu holds
    news: str = ""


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
    await orders.repeat(turn, on=on, typed=number)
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
    replaced = [each for each in dated(character.orders) if overlap(each, order)]
    await orders.book(turn, character, order)
    other_weeks = sorted({week for each in replaced for week in weeks_of(each)} - {order.week})
    news = ""
    if other_weeks:
        weeks = either([str(week) for week in other_weeks], "and")
        news = f"That also replaced what was booked in week {weeks}."
    return await show(turn, character.id, news=news)


def _menu(scene: Scene, character: Character, stable: list[Mount], week: int) -> WeekChoices:
    """The choices for a week start from the sheet that the earlier weeks will leave."""
    earlier = tuple(
        replace(each, ruling=None) for each in dated(character.orders) if weeks_of(each)[-1] < week
    )
    sheet, _ = plan(scene.rulebook, replace(character, orders=earlier), stable)
    weeks_left = WEEKS_IN_MONTH - week + 1
    choices = all_choices(Situation(scene.rulebook, sheet, stable, "orders"))
    return WeekChoices(
        week, [each for each in choices if not each.obstacle and each.order.weeks <= weeks_left]
    )
