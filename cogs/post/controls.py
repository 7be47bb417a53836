"""Orders by menu, and the end of their month."""

from dataclasses import replace

from cogs.kit.choices import ABOUT
from cogs.kit.reply import Reply
from cogs.kit.verbs import Verb
from cogs.post import planner as screen
from cogs.runtime.buttons import Respond, on
from game.company import company
from game.core.reports import Question, Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.features import CARD_KINDS
from game.post import orders, planner
from game.post.planner import Shelf
from game.pursuits import pursuits
from game.pursuits.pursuits import Slot
from rules.weeks.codes import OrderCode


@on(Verb.PLAN)
async def plan(respond: Respond, character: int) -> None:
    await respond.privately.look(planner.show, character or None)


@on(Verb.SHELF)
async def turn_to(
    respond: Respond, character: int, month: int, week: int, shelf: Shelf, page: int = 0
) -> None:
    await respond.privately.redrawing(planner.show, character).look(
        planner.turn_to, character, month, week, shelf, page
    )


@on(Verb.WEEK)
async def choose(respond: Respond, character: int, month: int, week: int, code: str) -> None:
    def edit(scene: Scene) -> Reply:
        written = planner.written(scene, character, month, week)
        return Reply(form=screen.order_form(scene.campaign.id, character, month, week, written))

    in_place = respond.privately.redrawing(planner.show, character)
    if code == screen.WRITE:
        await respond.open(screen.order_form(respond.campaign_id, character, month, week))
    elif code == screen.EDIT:
        await respond.redrawing(planner.show, character).look(edit)
    elif code == screen.LESSONS:
        await turn_to(respond, character, month, week, "lessons")
    elif code == screen.PURSUITS:
        await respond.privately.look(pursuits.catalogue, Slot(character, month, week))
    elif code.startswith(ABOUT):
        chosen = OrderCode.parse(code.removeprefix(ABOUT))
        await respond.privately.look(pursuits.particulars, Slot(character, month, week), chosen)
    elif code.startswith(screen.ATTEND):
        await in_place.play(_attend, character, month, int(code.removeprefix(screen.ATTEND)))
    elif code.startswith(screen.READ):
        number = int(code.removeprefix(screen.READ))
        await replace(in_place, in_place=False).look(CARD_KINDS["gathering"].read, number)
    elif code.isdigit() or code.startswith("why "):  # an older menu's next page, or barred choice
        await turn_to(respond, character, month, week, "week")
    else:
        await in_place.play(planner.choose, character, month, week, code)


def _attend(turn: Turn, character: int, month: int, gathering: int) -> Report:
    planner.planning(turn, character, month)
    answer = company.attend(turn, gathering, who=character)
    return answer if isinstance(answer, Question) else planner.show(turn, character)


@on(Verb.SPARE)
async def spare(respond: Respond, character: int, code: str) -> None:
    await respond.privately.redrawing(planner.show, character).play(
        planner.set_spare, character, code
    )


@on(Verb.WRITE)
async def write(
    respond: Respond, character: int, month: int, week: int, text: str, weeks: int = 1
) -> None:
    await respond.privately.redrawing(planner.show, character).play(
        planner.write, character, month, week, text=text, weeks=weeks
    )


@on(Verb.AGAIN)
async def again(respond: Respond, character: int, month: int) -> None:
    await respond.privately.redrawing(planner.show, character).play(
        planner.as_last_month, character, month
    )


@on(Verb.REPEAT)
async def repeat(respond: Respond, character: int, on: bool, month: int | None = None) -> None:
    await respond.privately.redrawing(planner.show, character).play(
        planner.repeat, character, on=on, month=month
    )


@on(Verb.ORDERS)
async def orders_page(respond: Respond, page: int) -> None:
    await respond.privately.look(orders.show_all, page)
