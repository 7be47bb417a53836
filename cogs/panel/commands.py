"""/play."""

from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.panel import panel


@command(name="play", description="Start here: your sheet, and all that you can do now")
@described()
async def play_command(
    interaction: Interaction, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).look(panel.show, character)
