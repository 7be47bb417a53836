"""The buttons on a race's card, on a betting slip, and behind the table's Race."""

from dataclasses import replace
from typing import Literal

from cogs.kit.verbs import Verb
from cogs.racing.bets import stake_form
from cogs.racing.entry import mount_form
from cogs.racing.meeting import dice_by_rider, race_form
from cogs.runtime.buttons import Respond, on
from game.core.reports import Receipt, Report
from game.core.turn import Turn
from game.panel import panel
from game.racing import bets, meeting, race, running
from game.stable import stable
from rules.frame import Quality
from rules.numbers import parse_crowns, parse_whole


@on(Verb.ENTER)
async def enter(
    respond: Respond,
    number: int,
    rider: int = 0,
    mount: int | Quality | None = None,
    name: str | None = None,
) -> None:
    """Enter from the card, or on the `mount` that was chosen from the menu that it leads to.

    A quality in place of a mount is one to be bought, once a form has given its `name`.
    """
    if isinstance(mount, str):
        if name is None:
            await respond.open(mount_form(respond.campaign_id, number, rider, mount))
        else:
            await respond.privately.play(race.buy_and_enter, number, rider, mount, name)
        return
    in_place = respond.privately.in_place

    def act(turn: Turn) -> Report:
        if mount is None:
            report = race.enter_or_choose(turn, number)
        else:
            chosen = stable.mount_in_stable(turn, rider, mount)
            report = race.enter(turn, which=number, mount_name=chosen.name, who=rider)
        if in_place and isinstance(report, Receipt):
            return race.Entered(report, race.card(turn, number))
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

    def bet(turn: Turn) -> Report:
        return bets.bet(turn, number, runner, parse_crowns(crowns or ""), backer)

    if crowns is None:
        await respond.open(stake_form(respond.campaign_id, number, backer, runner))
    else:
        await replace(
            respond.redrawing(bets.slip, which=number, runner=runner, who=backer), quiet=True
        ).play(bet)


@on(Verb.RACE)
async def at_table(
    respond: Respond,
    deed: Literal["show", "older", "run", "ask", "cancel"] = "show",
    number: int | None = None,
) -> None:
    """`older` shows a race as `show` does, and only keeps the ids of two menus apart."""
    if deed == "run":
        await respond.redrawing(panel.table).play(running.run, number)
    elif deed == "cancel":
        await respond.redrawing(panel.table).play(race.cancel, number)
    elif deed == "ask" and number:
        await respond.privately.look(meeting.ask_to_call_off, number)
    else:
        await respond.privately.look(meeting.show, number)


@on(Verb.OPEN_RACE)
async def open_race(respond: Respond, ready: str | None = None, **typed: str) -> None:
    """Open the `ready` race of that name, or else the GM's own by way of a form."""

    def open_own(turn: Turn) -> Report:
        turn.require_gm()
        rivals = typed.get("rivals", "").strip()
        has_names = any(each.isalpha() for each in rivals)
        return race.open_race(
            turn,
            typed.get("name", ""),
            fee=parse_crowns(typed.get("fee") or "0"),
            prize=parse_crowns(typed.get("prize") or "0"),
            fame=parse_whole(typed.get("fame") or "0"),
            rivals=0 if has_names else parse_whole(rivals or "0"),
            rival_names=rivals if has_names else None,
        )

    if ready:
        await respond.redrawing(panel.table).play(meeting.open_ready, ready)
    elif typed:
        await respond.redrawing(panel.table).play(open_own)
    else:
        await respond.open(race_form(respond.campaign_id))


@on(Verb.RACE_DICE)
async def run_with_dice(respond: Respond, number: int, **typed: str) -> None:
    def act(turn: Turn) -> Report:
        turn.require_gm("start a race")
        return meeting.run_with_dice(turn, number, dice_by_rider(turn, typed))

    if typed:
        await respond.redrawing(panel.table).play(act)
    else:
        await respond.look(meeting.ask_for_dice, number)
