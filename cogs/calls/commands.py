"""/gm call."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.calls import call


@gm_group.command(
    name="call", description="GM: call for a check, from one character or a whole party"
)
@described(character="Who must roll. Leave it out to invite everybody")
async def gm_call(
    interaction: Interaction,
    ability: options.Ability,
    character: options.GmCharacter | None = None,
    reason: str | None = None,
) -> None:
    await Responder(interaction).play(call.call_for, ability, character, reason)
