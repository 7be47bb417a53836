"""The buttons under a Gazette, and those that write, send and approve what it prints."""

from dataclasses import replace

from cogs.gazette import poster
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.gazette import article, gazette, press


@on(Verb.GAZETTE)
async def latest(respond: Respond) -> None:
    await replace(respond, heavy=True, quiet=True).run(poster.issue, month=None)


@on(Verb.MINE)
async def own_month(respond: Respond, month: int) -> None:
    await replace(respond, heavy=True).look(gazette.own_month, month)


@on(Verb.ROLLS)
async def rolls(respond: Respond, month: int, page: int) -> None:
    await replace(respond.privately, heavy=True).run(gazette.rolls, month, page)


@on(Verb.PRESS)
async def send(
    respond: Respond, character: int, text: str | None = None, anonymous: bool = False
) -> None:
    if text is None:
        await respond.look(press.blank, who=character)
    else:
        await respond.play(press.send, text, anonymous=anonymous, who=character)


@on(Verb.PIECES)
async def _own_pieces(respond: Respond, page: int) -> None:
    await respond.privately.look(press.own_pieces, page)


@on(Verb.RETRACT)
async def _withdraw(respond: Respond, number: int) -> None:
    await respond.privately.play(press.withdraw, number)


@on(Verb.TRAY)
async def tray(respond: Respond, page: int) -> None:
    await respond.privately.look(press.tray, page)


@on(Verb.JUDGE)
async def judge(respond: Respond, number: int, approves: bool) -> None:
    await respond.privately.play(press.judge, number, approves=approves)


@on(Verb.ARTICLE)
async def _write_article(
    respond: Respond, month: int = 0, seal: int = 0, text: str | None = None
) -> None:
    """The form is always opened for the present month, whichever a refused one was for."""
    if text is None:
        await respond.look(article.manuscript)
    else:
        await respond.privately.play(article.write, month, seal, text)
