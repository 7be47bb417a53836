"""/gm undo and /gm log."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.history import history, undo


@gm_group.command(
    name="undo", description="GM: reverse an action. Shows what will change, and asks"
)
@described(action="Its number, from a footer or /gm log. The latest, if you leave it out")
async def gm_undo(interaction: Interaction, action: int | None = None) -> None:
    await Responder(interaction).play(undo.undo, action)


@gm_group.command(name="log", description="GM: who did what")
@described(character="Only what touched this character")
async def gm_log(interaction: Interaction, character: options.AnyCharacter | None = None) -> None:
    await Responder(interaction).look(history.log, character)
