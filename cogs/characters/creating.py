"""Creating a character by tapping."""

from dataclasses import replace

from cogs.kit.reply import Button, Form, Input, Reply, present
from cogs.kit.verbs import Verb
from cogs.runtime.buttons import Respond, on
from game.characters import character as characters
from game.core.engine import Game
from game.core.request import Request
from game.panel import panel
from rules.names import MAX_NAME


@on(Verb.CREATE)
async def create(respond: Respond, name: str | None = None) -> None:
    """Under a public message there is no panel to redraw, so the newcomer is handed one."""

    async def with_panel(game: Game, request: Request, name: str) -> Reply:
        created = present(await game.play(request, characters.create, name))
        return replace(created, asides=[present(await game.look(request, panel.show))])

    redrawing = respond.redrawing(panel.show)
    if name is None:
        await respond.open(name_form(respond.campaign_id))
    elif redrawing.redraw:
        await redrawing.play(characters.create, name)
    else:
        await respond.run(with_panel, name)


def name_form(campaign: int) -> Form:
    return Form(
        Button("A new character", Verb.CREATE, campaign, ()),
        [Input("name", "Name", MAX_NAME, "Sir Robert")],
    )
