"""The buttons under a question."""

from dataclasses import replace

from cogs.kit.verbs import Verb
from cogs.runtime import errands
from cogs.runtime.buttons import Respond, on, take_tap
from cogs.runtime.requests import request_of
from cogs.stable.stable import asked_in_stable
from game import answers
from game.core.engine import Game
from game.core.reports import Report
from game.core.request import Request
from game.stable import stable


@on(Verb.CONFIRM)
async def confirm(respond: Respond, question: int, stable_of: int | None = None) -> None:
    """`stable_of` is the character whose stable the question replaced, and which now returns."""
    if await _runs_errand(respond, question, confirms=True):
        return
    responder = replace(respond, in_place=True)
    if stable_of is None:
        await responder.run(answers.confirm, question)
        return

    async def work(game: Game, request: Request) -> Report:
        report = await answers.confirm(game, request, question)
        return asked_in_stable(report, respond.campaign_id, stable_of)

    await responder.redrawing(stable.show, stable_of).run(work)


@on(Verb.CANCEL)
async def cancel(respond: Respond, question: int, stable_of: int | None = None) -> None:
    if await _runs_errand(respond, question, confirms=False):
        return
    responder = replace(respond, in_place=True)
    if stable_of is not None:
        responder = respond.redrawing(stable.show, stable_of)
    await responder.run(answers.cancel, question)


@on(Verb.AMEND)
async def amend(respond: Respond, question: int, *choice: str) -> None:
    await replace(respond, in_place=True).run(answers.confirm, question, " ".join(choice))


async def _runs_errand(respond: Respond, question: int, *, confirms: bool) -> bool:
    """Hand an answer to the handler that its question stopped, which knows what screen follows."""
    interaction = respond.interaction
    kept = await answers.errand_of(interaction.client.game, request_of(interaction), question)
    if kept is None:
        return False
    errand, campaign = kept
    was_tap = not errand.startswith("/")
    errands.note_answer(interaction, errands.Answer(question, campaign, was_tap, confirms))
    await (take_tap if was_tap else errands.run_command)(interaction, errand)
    return True
