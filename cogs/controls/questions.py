"""The buttons under a question."""

from dataclasses import replace

from cogs.embeds.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game import answers


@on(Verb.CONFIRM)
async def confirm(respond: Respond, question: int) -> None:
    await replace(respond, in_place=True).run(answers.confirm, question)


@on(Verb.CANCEL)
async def cancel(respond: Respond, question: int) -> None:
    await replace(respond, in_place=True).run(answers.cancel, question)


@on(Verb.AMEND)
async def amend(respond: Respond, question: int, choice: str) -> None:
    await replace(respond, in_place=True).run(answers.confirm, question, choice)
