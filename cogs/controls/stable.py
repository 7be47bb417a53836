"""The menus under a character's own stable."""

from typing import Literal

from cogs.embeds.kit.values import FIRST_PAGE
from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play import stable as stable_embeds
from cogs.runtime.buttons import Respond, on
from game.core.outcomes import Outcome
from game.core.turn import Turn
from game.play import stable
from game.reports import panel
from rules.frame import Quality
from rules.sheet.mounts import HIRED, HIRED_NAME, Mount


@on(Verb.STABLE)
async def show(respond: Respond, character: int) -> None:
    await respond.privately.look(stable.show, character)


@on(Verb.BUY)
async def buy(
    respond: Respond, character: int, quality: Quality, name: str | None = None, species: str = ""
) -> None:
    if name is None:
        await respond.open(stable_embeds.purchase_form(respond.campaign_id, character, quality))
    else:
        await respond.redrawing(stable.show, character).play(
            stable.buy, name, quality, species or None, character
        )


@on(Verb.MOUNT)
async def handle(
    respond: Respond, character: int, deed: Literal["choose", "sell", "loan"], number: int
) -> None:
    async def act(turn: Turn) -> Outcome:
        if deed == "sell":
            return await stable.sell_mount(turn, number, asks=True)
        if number == HIRED:
            return await stable.choose(turn, HIRED_NAME, character)
        mount = await turn.get(Mount, number)
        if deed == "choose":
            return await stable.choose(turn, mount.name, character)
        if mount.borrower:
            return await stable.recall(turn, mount.name, character)
        return await panel.others(turn, character, mount=number, page=FIRST_PAGE)

    await respond.redrawing(stable.show, character).play(act)


@on(Verb.LEND)
async def lend(respond: Respond, character: int, number: int, borrower: int) -> None:
    async def act(turn: Turn) -> Outcome:
        mount = await turn.get(Mount, number)
        return await stable.lend(turn, mount.name, borrower, character)

    await respond.redrawing(stable.show, character).play(act)
