"""The menus under a character's own stable."""

from dataclasses import replace
from typing import Literal

from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from cogs.stable import stable as stable_embeds
from game.core.reports import Report
from game.core.turn import Turn
from game.panel import panel
from game.stable import stable
from rules.frame import Quality
from rules.stable.mounts import HIRED, HIRED_NAME


@on(Verb.STABLE)
async def show(respond: Respond, character: int) -> None:
    await respond.privately.look(stable.show, character)


@on(Verb.BUY)
async def buy(
    respond: Respond,
    character: int,
    quality: Quality | None = None,
    name: str | None = None,
    species: str = "",
) -> None:
    if name is None or quality is None:
        await respond.privately.look(
            lambda scene: stable_embeds.purchase_form(stable.show(scene, character), quality)
        )
    else:
        await respond.redrawing(stable.show, character).play(
            stable.buy, name, quality, species or None, character
        )


@on(Verb.MOUNT)
async def handle(
    respond: Respond, character: int, deed: Literal["choose", "sell", "loan"], number: int | str
) -> None:
    """A question or a further menu takes the stable's place, so that no stale copy is left.

    A choice of a loan says which way it goes, as `lend/3` or `recall/3`.
    """
    way, _, digits = str(number).rpartition("/")
    chosen = int(digits)

    def act(turn: Turn) -> Report:
        if deed == "sell":
            sale = stable.sell_mount(turn, chosen, asks=True)
            return stable_embeds.asked_in_stable(sale, respond.campaign_id, character)
        if deed == "loan" and not way:  # an older menu does not say which its label promised
            turn.own_character(character)
            return stable_embeds.renewed(stable.show(turn, character))
        if chosen == HIRED:
            return stable.choose(turn, HIRED_NAME, character)
        mount = stable.mount_in_stable(turn, character, chosen)
        if deed == "choose":
            return stable.choose(turn, mount.name, character)
        if way == "recall":
            return stable.recall(turn, mount.name, character)
        return panel.others(turn, character, mount=chosen, page=FIRST_PAGE)

    responder = respond.redrawing(stable.show, character)
    await replace(responder, in_place=respond.privately.in_place).play(act)


@on(Verb.LEND)
async def lend(respond: Respond, character: int, number: int, borrower: int) -> None:
    def act(turn: Turn) -> Report:
        mount = stable.mount_in_stable(turn, character, number)
        return stable.lend(turn, mount.name, borrower, character)

    await respond.redrawing(stable.show, character).play(act)
