"""/fairness and /roll."""

from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.rolls import fairness, roll


@command(name="fairness", description="Set the dice that the bot has rolled beside fair ones")
@described(character="Only this character's dice")
async def fairness_command(
    interaction: Interaction, character: options.AnyCharacter | None = None
) -> None:
    await Responder(interaction, heavy=True).look(fairness.report, character)


@command(name="roll", description="Roll any dice")
@options.anywhere
@described(
    dice="Like 2d6+1, 4d6kh3, 3#1d6, 2d6>=8 or 1d6+hunting",
    secret="Only you and the GMs see the roll",
)
async def roll_command(
    interaction: Interaction, dice: str, reason: str | None = None, secret: bool = False
) -> None:
    await Responder(interaction).run(roll.throw, dice, reason, secret=secret)
