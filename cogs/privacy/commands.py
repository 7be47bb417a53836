"""/privacy."""

from cogs.delivery.messages import upload_limit
from cogs.runtime import options
from cogs.runtime.commands import group
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.privacy import forgetting, personal_data

privacy_group = options.anywhere(group("privacy", "Your own data"))


@privacy_group.command(name="export", description="Get a copy of all that the bot keeps about you")
async def privacy_export(interaction: Interaction) -> None:
    await Responder(interaction, heavy=True).run(personal_data.export, upload_limit(interaction))


@privacy_group.command(
    name="forget", description="Remove your Discord id from the bot, everywhere. Asks first"
)
async def privacy_forget(interaction: Interaction) -> None:
    await Responder(interaction, heavy=True).run(forgetting.ask_to_forget)
