"""Paying, and turning the pages of the list of characters and the standings."""

from cogs.characters import dealings
from cogs.kit.common import with_way_back
from cogs.kit.reply import Reply, present
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.characters import character, money, standings
from game.core.reports import Report
from game.core.scene import Scene
from game.core.turn import Turn
from game.panel import panel
from rules.numbers import parse_crowns


@on(Verb.CAST)
async def cast_page(respond: Respond, player: str, page: int) -> None:
    await respond.privately.look(character.cast, player=player or None, page=page)


@on(Verb.STANDINGS)
async def standings_page(respond: Respond, by: str, page: int) -> None:
    def read(scene: Scene) -> Reply:
        return with_way_back(scene, present(standings.standings(scene, by, page)))

    await respond.privately.look(read)


@on(Verb.OTHERS)
async def others(respond: Respond, character: int, mount: int, page: int) -> None:
    await respond.privately.look(panel.others, character, mount, page)


@on(Verb.PAY)
async def pay(
    respond: Respond, character: int, payee: int = 0, crowns: str | None = None, reason: str = ""
) -> None:
    """The payee is chosen in the form, or from a menu if there are too many for that."""

    def act(turn: Turn) -> Report:
        return money.pay(turn, payee, parse_crowns(crowns or ""), reason, character)

    if crowns is not None:
        await respond.redrawing(panel.show, character).play(act)
    elif payee:
        await respond.open(dealings.payment_form(respond.campaign_id, character, payee))
    else:
        await others(respond, character, mount=0, page=0)
