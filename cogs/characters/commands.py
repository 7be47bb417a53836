"""/character, /pay and /standings, and the GM's commands that change a sheet."""

import discord
from discord import app_commands

from cogs.runtime import options
from cogs.runtime.commands import COMMANDS, command, gm_group, group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.characters import adjustment, fields, leaving, money, service, standings
from game.characters import character as characters
from game.history import history
from rules.frame import Branch

character_group = group("character", "Your characters")


@character_group.command(name="create", description="Create a character, and roll its scores")
@described(
    name="Its name",
    player="GM only: the member who will play it",
    npc="GM only: nobody plays it",
    dice="GM only: dice for Hunting, Equestrian and Military, like 4 5 2",
)
async def character_create(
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
        entered_dice=dice,
        is_bot=player is not None and player.bot,
    )


@character_group.command(name="sheet", description="Show anybody's sheet")
@described()
async def character_sheet(
    interaction: Interaction, character: options.AnyCharacter | None = None
) -> None:
    await Responder(interaction).look(characters.sheet, character)


@character_group.command(
    name="history", description="Every roll and change, with a chart of the career"
)
@described()
async def character_history(
    interaction: Interaction, character: options.AnyCharacter | None = None
) -> None:
    await Responder(interaction, heavy=True).look(history.history, character)


@character_group.command(name="list", description="The whole club at a glance")
@described(player="Only this member's")
async def character_list(interaction: Interaction, player: discord.User | None = None) -> None:
    await Responder(interaction).look(characters.cast, options.member_id(player))


@character_group.command(name="switch", description="Choose which of your characters is active")
@described(character="The one to play from now on")
async def character_switch(interaction: Interaction, character: options.PlayedCharacter) -> None:
    await Responder(interaction).play(characters.switch, character)


@character_group.command(name="rename", description="Rename a character")
@described(name="The new name")
async def character_rename(
    interaction: Interaction, name: str, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).play(characters.rename, name, character)


@character_group.command(
    name="set", description="Set your portrait or about. A GM can keep any text on a sheet"
)
@described(
    field="portrait (a link) or about. GM: any title, like Club",
    value="Leave it out to clear the field",
    private="GM only: whether only GMs see it. With no value, this changes only that",
)
async def character_set(
    interaction: Interaction,
    field: options.OwnField,
    value: str | None = None,
    character: options.OwnCharacter | None = None,
    private: bool | None = None,
) -> None:
    await Responder(interaction).play(
        fields.set_field, field, value=value, who=character, private=private
    )


@character_group.command(name="retire", description="Retire a character for good. Asks first")
@described()
async def character_retire(
    interaction: Interaction, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).play(characters.ask_to_retire, character)


async def member_sheet(interaction: Interaction, member: discord.User) -> None:
    """Show a member's sheet privately. This is an entry in the member's context menu."""
    await Responder(interaction, quiet=True).look(characters.sheet_of, str(member.id))


@gm_group.command(name="commission", description="GM: give a character a branch, rank and regiment")
@described(
    character="Who",
    branch="Which branch",
    rank="The lowest, or the present one, unless you name another",
    regiment="Any name, or none to leave one",
    force="Allow a post that the character rides too poorly for",
)
async def gm_commission(
    interaction: Interaction,
    character: options.GmCharacter,
    branch: Branch,
    rank: options.Rank | None = None,
    regiment: options.Regiment | None = None,
    force: bool = False,
) -> None:
    await Responder(interaction).play(
        service.commission, character, branch, rank=rank, regiment=regiment, force=force
    )


@gm_group.command(
    name="adjust", description="GM: correct a score, Crowns, Social Points, level or weeks"
)
@described(
    character="Whose: a name, several parted by semicolons, or everybody",
    field="What to change",
    change="Like +0.5, -10 or =8",
    reason="Why. Everybody sees this",
)
async def gm_adjust(
    interaction: Interaction,
    character: options.GmCharacters,
    field: options.SheetField,
    change: str,
    reason: str | None = None,
) -> None:
    await Responder(interaction).play(adjustment.adjust, character, field, change, reason)


@gm_group.command(
    name="recurring", description="GM: give a character a monthly item, like an estate or club dues"
)
@described(
    character="Whose",
    label="Its name. Use the same one to change it",
    crowns="A month: income, or negative for a cost",
    social_points="A month",
    off="End this item",
)
async def gm_recurring(
    interaction: Interaction,
    character: options.GmCharacter,
    label: options.RecurringLabel,
    crowns: int | None = None,
    social_points: int | None = None,
    off: bool = False,
) -> None:
    await Responder(interaction).play(
        money.recur, character, label, crowns=crowns, points=social_points, off=off
    )


@gm_group.command(name="kill", description="GM: end a life outside battle, with an obituary")
@described(character="Who dies", cause="How, for the obituary and the Gazette")
async def gm_kill(
    interaction: Interaction, character: options.GmCharacter, cause: str | None = None
) -> None:
    await Responder(interaction).play(leaving.kill, character, cause)


@gm_group.command(name="transfer", description="GM: hand a character to another player")
@described(character="Who", player="The new player")
async def gm_transfer(
    interaction: Interaction, character: options.GmCharacter, player: discord.User
) -> None:
    await Responder(interaction).play(
        characters.transfer, character, str(player.id), is_bot=player.bot
    )


@command(name="standings", description="Who is ahead")
@described(by="Social Points, this month's gain, Crowns or an ability")
async def standings_command(interaction: Interaction, by: options.Ranking | None = None) -> None:
    await Responder(interaction).look(standings.standings, by)


@command(name="pay", description="Pay Crowns to another character")
@described(to="Who is paid", crowns="How many", reason="What it is for. Everybody sees this")
async def pay_command(
    interaction: Interaction,
    to: options.LivingCharacter,
    crowns: int,
    reason: str | None = None,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(money.pay, to, crowns, reason, character)


COMMANDS.append(app_commands.ContextMenu(name="Character sheet", callback=member_sheet))
