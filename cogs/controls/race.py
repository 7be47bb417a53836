"""The buttons on a race's card."""

from cogs.embeds.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.play import race


@on(Verb.ENTER)
async def enter(respond: Respond, number: int) -> None:
    await respond.on_card("race", number, quiet=True).play(race.enter, number, None, None)


@on(Verb.WITHDRAW)
async def withdraw(respond: Respond, number: int) -> None:
    await respond.on_card("race", number, quiet=True).play(race.withdraw, number, None)


@on(Verb.RUN)
async def run(respond: Respond, number: int) -> None:
    await respond.on_card("race", number).play(race.run, number)
