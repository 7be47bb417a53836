"""The buttons on a race's card, and on a betting slip."""

from cogs.embeds.kit.verbs import Verb
from cogs.embeds.play.bets import stake_form
from cogs.runtime.buttons import Respond, on
from game.core.outcomes import Receipt
from game.core.turn import Turn
from game.play import bets, race, running
from rules.numbers import parse_crowns


@on(Verb.ENTER)
async def enter(respond: Respond, number: int) -> None:
    await respond.on_card("race", number, quiet=True).play(race.enter, number)


@on(Verb.WITHDRAW)
async def withdraw(respond: Respond, number: int) -> None:
    await respond.on_card("race", number, quiet=True).play(race.withdraw, number)


@on(Verb.RUN)
async def run(respond: Respond, number: int) -> None:
    await respond.on_card("race", number).play(running.run, number)


@on(Verb.SLIP)
async def slip(respond: Respond, number: int) -> None:
    await respond.on_card("race", number).look(bets.slip, number)


@on(Verb.BACK)
async def back(respond: Respond, number: int, backer: int, menu: int, runner: int) -> None:
    """Show the slip for a runner. `menu` only keeps the ids of a large field's menus apart."""
    await respond.privately.look(bets.slip, number, runner, backer)


@on(Verb.STAKE)
async def stake(
    respond: Respond, number: int, backer: int, runner: int, crowns: str | None = None
) -> None:
    """Place a bet, or open the form that asks how much."""

    async def bet(turn: Turn) -> Receipt:
        return await bets.bet(turn, number, runner, parse_crowns(crowns or ""), backer)

    if crowns is None:
        await respond.open(stake_form(respond.campaign_id, number, backer, runner))
    else:
        await respond.privately.play(bet)
