"""/position."""

from cogs.kit.values import FIRST_PAGE
from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.positions import positions
from game.positions.offers import holders


@command(
    name="position", description="Take or leave a club, title or office, or see who holds what"
)
@described(
    position="The one to take. Leave it out to see who holds what",
    leave="Leave the position instead, which costs this month's dues",
)
async def position_command(
    interaction: Interaction,
    position: options.Position | None = None,
    leave: bool = False,
    character: options.OwnCharacter | None = None,
) -> None:
    if position is None:
        await Responder(interaction).look(holders, FIRST_PAGE, character, leaves=leave)
    else:
        await Responder(interaction).play(
            positions.take_or_leave, position, leaves=leave, who=character
        )
