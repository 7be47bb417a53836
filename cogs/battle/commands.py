"""/gm battle."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.battle import battle


@gm_group.command(
    name="battle", description="GM: send a character into battle, or post a card for a party"
)
@described(
    character="Who fights. Leave it out to muster a party",
    deployment="The kind of action",
    bravery="Taken from the death number: more is more dangerous",
    modifier="Added to the death number: more is safer",
    mounted="True if the character has a mount, unless you say otherwise",
    secret="It counts only once you reveal it. For your own character, it counts now",
    dice=(
        "In order: riding die if mounted, battle die, two death dice, Social Point dice, honours"
    ),
)
async def gm_battle(
    interaction: Interaction,
    deployment: options.Deployment,
    character: options.GmCharacter | None = None,
    bravery: int = 0,
    modifier: int = 0,
    mounted: bool | None = None,
    dice: str | None = None,
    secret: bool = False,
) -> None:
    await Responder(interaction).play(
        battle.battle,
        character,
        deployment,
        bravery=bravery,
        modifier=modifier,
        mounted=mounted,
        entered_dice=dice,
        secret=secret,
    )
