"""Orders by menu, and the end of their month."""

from cogs.kit.choices import ABOUT, WHY
from cogs.kit.reply import Reply
from cogs.kit.verbs import Verb
from cogs.post import planner as planner_embeds
from cogs.runtime.buttons import Respond, on
from game.core.scene import Scene
from game.post import orders, planner
from game.pursuits import pursuits
from game.pursuits.pursuits import Slot
from rules.weeks.codes import OrderCode


@on(Verb.PLAN)
async def plan(respond: Respond, character: int) -> None:
    await respond.privately.look(planner.show, character or None)


@on(Verb.WEEK)
async def choose(respond: Respond, character: int, month: int, week: int, code: str) -> None:
    def edit(scene: Scene) -> Reply:
        written = planner.written(scene, character, month, week)
        form = planner_embeds.order_form(scene.campaign.id, character, month, week, written)
        return Reply(form=form)

    if code == planner_embeds.WRITE:
        await respond.open(planner_embeds.order_form(respond.campaign_id, character, month, week))
    elif code == planner_embeds.EDIT:
        await respond.redrawing(planner.show, character).look(edit)
    elif code == planner_embeds.PURSUITS:
        await respond.privately.look(pursuits.catalogue, Slot(character, month, week))
    elif code.startswith(ABOUT):
        chosen = OrderCode.parse(code.removeprefix(ABOUT))
        await respond.privately.look(pursuits.particulars, Slot(character, month, week), chosen)
    elif code.startswith(WHY):
        await respond.privately.redrawing(planner.show, character).look(
            planner.explain, character, month, week, code.removeprefix(WHY)
        )
    elif code.isdigit():
        await respond.privately.look(planner.show, character, int(code))
    else:
        await respond.privately.redrawing(planner.show, character).play(
            planner.choose, character, month, week, code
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
