"""/character."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import character as characters
from game.play import fields
from game.reports import history


class CharacterCommands(commands.GroupCog, name="character", description="Your characters"):
    @app_commands.command(description="Create a character, and roll its scores")
    @described(
        name="Its name",
        player="GM only: the member who will play it",
        npc="GM only: nobody plays it",
        dice="GM only: dice for Hunting, Equestrian and Military, like 4 5 2",
    )
    async def create(
        self,
        interaction: Interaction,
        name: str,
        player: discord.User | None = None,
        npc: bool = False,
        dice: str | None = None,
    ) -> None:
        await Responder(interaction).play(
            characters.create,
            name,
            player=options.member_id(player),
            npc=npc,
            entered=dice,
            is_bot=player is not None and player.bot,
        )

    @app_commands.command(description="Show anybody's sheet")
    @described()
    async def sheet(
        self, interaction: Interaction, character: options.AnyCharacter | None = None
    ) -> None:
        await Responder(interaction).look(characters.sheet, character)

    @app_commands.command(description="Every roll and change, with a chart of the career")
    @described()
    async def history(
        self, interaction: Interaction, character: options.AnyCharacter | None = None
    ) -> None:
        await Responder(interaction, heavy=True).look(history.history, character)

    @app_commands.command(name="list", description="The whole club at a glance")
    @described(player="Only this member's")
    async def list_all(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await Responder(interaction).look(characters.cast, options.member_id(player))

    @app_commands.command(description="Choose which of your characters is active")
    @described(character="The one to play from now on")
    async def switch(self, interaction: Interaction, character: options.PlayedCharacter) -> None:
        await Responder(interaction).play(characters.switch, character)

    @app_commands.command(description="Rename a character")
    @described(name="The new name")
    async def rename(
        self, interaction: Interaction, name: str, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).play(characters.rename, name, character)

    @app_commands.command(
        name="set", description="Set your portrait or about. A GM can keep any text on a sheet"
    )
    @described(
        field="portrait (a link) or about. GM: any title, like Club",
        value="Leave it out to clear the field",
        private="GM only: whether only GMs see it. With no value, this changes only that",
    )
    async def set_field(
        self,
        interaction: Interaction,
        field: options.OwnField,
        value: str | None = None,
        character: options.OwnCharacter | None = None,
        private: bool | None = None,
    ) -> None:
        await Responder(interaction).play(
            fields.set_field, field, value, typed=character, private=private
        )

    @app_commands.command(description="Retire a character for good. Asks first")
    @described()
    async def retire(
        self, interaction: Interaction, character: options.OwnCharacter | None = None
    ) -> None:
        await Responder(interaction).play(characters.ask_to_retire, character)


async def member_sheet(interaction: Interaction, member: discord.User) -> None:
    """Show a member's sheet privately. This is an entry in the member's context menu."""
    await Responder(interaction, quiet=True).look(characters.sheet_of, str(member.id))
