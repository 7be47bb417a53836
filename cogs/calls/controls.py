"""The buttons on a call's card, and on the GM's screens for calls."""

from typing import Literal

from cogs.calls.screens import call_form, company_in, dice_form
from cogs.kit.reply import Reply
from cogs.kit.values import ACTIVE_CHARACTER
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.calls import answering, call
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.panel import panel
from rules.calls.chase import Stage
from rules.checks.check import Difficulty
from rules.names import clean_reason


@on(Verb.ANSWER)
async def answer(respond: Respond, number: int, absentee: int | None = None) -> None:
    """Roll for the member's own character, or for the `absentee` that a GM has chosen."""
    if absentee:
        responder = respond.redrawing(answering.absentees, number)
    elif absentee == ACTIVE_CHARACTER:  # under somebody else's roll
        responder = respond
    else:
        responder = respond.on_card("call", number)
    await responder.play(answering.answer, number, absentee or None)


@on(Verb.ABSENT)
async def absent(respond: Respond, number: int, page: int) -> None:
    await respond.privately.look(answering.absentees, number, page)


@on(Verb.REST)
async def answer_for_the_rest(respond: Respond, number: int) -> None:
    await respond.redrawing(call.suggest, after=number).play(answering.answer_for_the_rest, number)


@on(Verb.OWN_DICE)
async def answer_with_own_dice(
    respond: Respond, number: int, page: int, *, character: int | None = None, dice: str = ""
) -> None:
    def ask(scene: Scene) -> Reply:
        return Reply(form=dice_form(answering.absentees(scene, number, page)))

    if character is None:
        await respond.look(ask)
    else:
        await respond.redrawing(answering.absentees, number).play(
            answering.answer, number, character, entered_dice=dice
        )


@on(Verb.CLOSE)
async def close(respond: Respond, number: int) -> None:
    await respond.on_card("call", number).redrawing(panel.table).play(call.close, number)


@on(Verb.CALL)
async def suggest(respond: Respond, *company: int) -> None:
    await respond.privately.look(call.suggest, company=company)


@on(Verb.NEXT)
async def suggest_next(respond: Respond, number: int, *company: int) -> None:
    await respond.privately.look(call.suggest, company=company, after=number)


@on(Verb.SUMMON)
async def summon(respond: Respond, after: int, company: str, stage: str) -> None:
    def act(turn: Turn) -> Report:
        return call.summon(turn, call.stage_of(stage), company=company_in(company), after=after)

    await respond.redrawing(panel.table).play(act)


@on(Verb.OWN_CALL)
async def summon_in_own_words(
    respond: Respond,
    after: int,
    company: str,
    *,
    reason: str = "",
    ability: str | None = None,
    difficulty: Difficulty = "ordinary",
    way: Literal["public", "secret"] = "public",
) -> None:
    called = company_in(company)

    def ask(scene: Scene) -> Reply:
        return Reply(form=call_form(call.suggest(scene, company=called, after=after)))

    def act(turn: Turn) -> Report:
        stage = Stage(clean_reason(reason), ability or "", difficulty)
        if way == "secret":
            return answering.roll_in_secret(turn, stage, company=called)
        return call.summon(turn, stage, company=called, after=after)

    if ability is None:
        await respond.look(ask)
    else:
        await respond.redrawing(panel.table).play(act)
