"""The Battle screens' controls, the buttons on a muster's card, and the menus behind them."""

from dataclasses import replace

from cogs.kit.values import FIRST_PAGE
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.battle import battle, deploying
from game.panel import panel


@on(Verb.BATTLE)
async def deployments(respond: Respond, page: int = FIRST_PAGE) -> None:
    await respond.privately.look(deploying.deployments, page)


@on(Verb.DEPLOY)
async def deploy(respond: Respond, code: int, page: int = FIRST_PAGE) -> None:
    await respond.privately.look(deploying.candidates, code, page)


@on(Verb.SEND_IN)
@on(Verb.VOLUNTEERS)
async def send_in(respond: Respond, code: int, *chosen: int) -> None:
    await respond.redrawing(panel.table).play(deploying.send_in, code, chosen)


@on(Verb.RISKS)
async def risks(respond: Respond, number: int, recruit: int | None = None) -> None:
    """Show the risks to the member's own character, or to the `recruit` that a GM has chosen."""
    responder = respond.privately
    if not recruit:
        responder = replace(respond.on_card("party", number), in_place=responder.in_place)
    await responder.look(battle.risks, number, recruit)


@on(Verb.JOIN)
async def join(respond: Respond, number: int, character: int, bravery: int) -> None:
    responder = replace(respond.redrawing(battle.risks, number, character), quiet=True)
    await responder.play(battle.join, number, character, bravery)


@on(Verb.LEAVE)
async def leave(respond: Respond, number: int, character: int) -> None:
    responder = replace(respond.redrawing(battle.risks, number, character), quiet=True)
    await responder.play(battle.leave, number, character)


@on(Verb.RECRUITS)
async def recruits(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(battle.recruits, number, page)


@on(Verb.FIGHT)
async def fight(respond: Respond, number: int) -> None:
    await respond.on_card("party", number).play(battle.fight_together, number)


@on(Verb.BATTLE_DICE)
async def own_dice(respond: Respond, number: int, seal: int = 0, dice: str | None = None) -> None:
    if dice is None:
        await respond.privately.look(battle.lineup, number)
    else:
        await respond.on_card("party", number).play(battle.fight_with_dice, number, seal, dice)


@on(Verb.CALL_OFF)
async def call_off(respond: Respond, number: int) -> None:
    await respond.on_card("party", number).play(battle.call_off, number)
