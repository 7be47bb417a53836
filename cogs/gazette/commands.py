"""/gazette and /press."""

from cogs.gazette import poster
from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.gazette import press as pieces


@command(name="gazette", description="Read the latest Gazette, or an earlier one")
@described(month="Which month's")
async def gazette_command(interaction: Interaction, month: int | None = None) -> None:
    await Responder(interaction, heavy=True).run(poster.issue, month)


@command(name="press", description="Send a piece to the Gazette, for a GM to approve")
@described(
    text="Up to 1,000 characters. Leave it out for a form",
    anonymous="Only GMs know who wrote it",
)
async def press_command(
    interaction: Interaction,
    text: str | None = None,
    anonymous: bool = False,
    character: options.OwnCharacter | None = None,
) -> None:
    if text is None:
        await Responder(interaction).look(pieces.blank, anonymous=anonymous, who=character)
    else:
        await Responder(interaction).play(pieces.send, text, anonymous=anonymous, who=character)
