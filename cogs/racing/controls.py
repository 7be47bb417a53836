"""The buttons on a race's card, and on a betting slip."""

from dataclasses import replace

from cogs.kit.verbs import Verb
from cogs.racing.bets import stake_form
from cogs.runtime.buttons import Respond, on
from game.core.reports import Receipt, Report
from game.core.turn import Turn
from game.racing import bets, race, running
from game.stable import stable
from rules.numbers import parse_crowns


@on(Verb.ENTER)
async def enter(
    respond: Respond, number: int, rider: int | None = None, mount: int | None = None
) -> None:
    """Enter from the card, or on the `mount` that was chosen from the menu that it leads to."""
    in_place = respond.privately.in_place

    def act(turn: Turn) -> Report:
        if mount is None:
            report = race.enter_or_choose(turn, number)
        else:
            chosen = stable.mount_in_stable(turn, rider, mount)
            report = race.enter(turn, which=number, mount_name=chosen.name, who=rider)
        if in_place and isinstance(report, Receipt):
            return race.Entered(report.stamp, report, race.card(turn, number))
        return report

    await replace(respond.on_card("race", number, quiet=True), in_place=in_place).play(act)


@on(Verb.WITHDRAW)
async def withdraw(respond: Respond, number: int) -> None:
    await respond.on_card("race", number, quiet=True).play(race.withdraw, number)


@on(Verb.RUN)
async def run(respond: Respond, number: int) -> None:
    await respond.on_card("race", number).play(running.run, number)


@on(Verb.SLIP)
async def slip(respond: Respond, number: int) -> None:
    """The slip takes the place of a private card, which a bet would leave stale."""
    responder = replace(respond.on_card("race", number), in_place=respond.privately.in_place)
    await responder.look(bets.slip, which=number)


@on(Verb.BACK)
async def back(respond: Respond, number: int, backer: int, menu: int, runner: int) -> None:
    """Show the slip for a runner. `menu` only keeps the ids of a large field's menus apart."""
    await respond.privately.look(bets.slip, which=number, runner=runner, who=backer)


@on(Verb.STAKE)
async def stake(
    respond: Respond, number: int, backer: int, runner: int, crowns: str | None = None
) -> None:
    """Place a bet, or open the form that asks how much."""

    def bet(turn: Turn) -> Receipt:
        return bets.bet(turn, number, runner, parse_crowns(crowns or ""), backer)

    if crowns is None:
        await respond.open(stake_form(respond.campaign_id, number, backer, runner))
    else:
        await replace(
            respond.redrawing(bets.slip, which=number, runner=runner, who=backer), quiet=True
        ).play(bet)
