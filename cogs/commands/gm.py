"""/gm."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.admin import calendar
from game.ledger import undo
from game.play import adjustment, battle, call, leaving, money, orders, rulings, service
from game.play import character as characters
from game.reports import history
from rules.frame import Branch
from rules.month.amendments import Amendment, Part


class GmCommands(commands.GroupCog, name="gm", description="Running the game"):
    @app_commands.command(description="GM: give a character a branch, rank and regiment")
    @described(
        character="Who",
        branch="Which branch",
        rank="The lowest, or the present one, unless you name another",
        regiment="Any name, or none to leave one",
        force="Allow a post that the character rides too poorly for",
    )
    async def commission(
        self,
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

    @app_commands.command(description="GM: correct a score, Crowns, Social Points, level or weeks")
    @described(
        character="Whose: a name, several parted by semicolons, or everybody",
        field="What to change",
        change="Like +0.5, -10 or =8",
        reason="Why. Everybody sees this",
    )
    async def adjust(
        self,
        interaction: Interaction,
        character: options.GmCharacters,
        field: options.SheetField,
        change: str,
        reason: str | None = None,
    ) -> None:
        await Responder(interaction).play(adjustment.adjust, character, field, change, reason)

    @app_commands.command(description="GM: call for a check, from one character or a whole party")
    @described(character="Who must roll. Leave it out to invite everybody")
    async def call(
        self,
        interaction: Interaction,
        ability: options.Ability,
        character: options.GmCharacter | None = None,
        reason: str | None = None,
    ) -> None:
        await Responder(interaction).play(call.call_for, ability, character, reason)

    @app_commands.command(
        description="GM: send a character into battle, or post a card for a party"
    )
    @described(
        character="Who fights. Leave it out to muster a party",
        deployment="The kind of action",
        bravery="Taken from the death number: more is more dangerous",
        modifier="Added to the death number: more is safer",
        mounted="True if the character has a mount, unless you say otherwise",
        dice=(
            "In order: riding die if mounted, battle die, two death dice, Social Point dice, "
            "honours"
        ),
    )
    async def battle(
        self,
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
            entered=dice,
            secret=secret,
        )

    @app_commands.command(
        description="GM: rule on an order in words. It takes effect at the month's end"
    )
    @described(
        character="Whose order: a name, or several parted by semicolons",
        week="The first that awaits a ruling, unless you give another",
        text="A line for the Gazette",
        crowns="Gained, or negative if spent",
        social_points="Won, or negative if lost",
        position="A position to gain",
        note="For the player alone, when the month ends",
        standing="True keeps the ruling for as long as the order repeats",
        branch="A commission in this branch",
        rank="The commission's rank",
        regiment="The commission's regiment, or none to leave one",
        lose="A position to lose",
        dies="True if the character dies in that week",
        remove="A part to take out of the ruling, or the whole ruling",
    )
    async def ruling(
        self,
        interaction: Interaction,
        character: options.GmCharacters,
        week: int | None = None,
        text: str | None = None,
        crowns: int | None = None,
        social_points: int | None = None,
        position: options.Position | None = None,
        note: str | None = None,
        standing: bool | None = None,
        branch: Branch | None = None,
        rank: options.Rank | None = None,
        regiment: options.Regiment | None = None,
        lose: options.Position | None = None,
        dies: bool | None = None,
        remove: Part | None = None,
    ) -> None:
        change = Amendment(
            line=text,
            crowns=crowns,
            points=social_points,
            gain=position,
            lose=lose,
            branch=branch,
            rank=rank,
            regiment=regiment,
            dies=dies,
            note=note,
            repeats=standing,
            remove=remove,
        )
        await Responder(interaction).play(rulings.amend, character, week, change)

    @app_commands.command(
        description="GM: give a character a monthly item, like an estate or club dues"
    )
    @described(
        character="Whose",
        label="Its name. Use the same one to change it",
        crowns="A month: income, or negative for a cost",
        social_points="A month",
        off="End this item",
    )
    async def recurring(
        self,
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

    @app_commands.command(description="GM: end a life outside battle, with an obituary")
    @described(character="Who dies", cause="How, for the obituary and the Gazette")
    async def kill(
        self, interaction: Interaction, character: options.GmCharacter, cause: str | None = None
    ) -> None:
        await Responder(interaction).play(leaving.kill, character, cause)

    @app_commands.command(description="GM: reverse an action. Shows what will change, and asks")
    @described(action="Its number, from a footer or /gm log. The latest, if you leave it out")
    async def undo(self, interaction: Interaction, action: int | None = None) -> None:
        await Responder(interaction).play(undo.undo, action)

    @app_commands.command(description="GM: who did what")
    @described(character="Only what touched this character")
    async def log(
        self, interaction: Interaction, character: options.AnyCharacter | None = None
    ) -> None:
        await Responder(interaction).look(history.log, character)

    @app_commands.command(description="GM: hand a character to another player")
    @described(character="Who", player="The new player")
    async def transfer(
        self, interaction: Interaction, character: options.GmCharacter, player: discord.User
    ) -> None:
        await Responder(interaction).play(
            characters.transfer, character, str(player.id), is_bot=player.bot
        )

    @app_commands.command(description="GM: end the month, and post its Gazette. Asks first")
    async def advance(self, interaction: Interaction) -> None:
        await Responder(interaction).play(calendar.ask_to_advance)

    @app_commands.command(description="GM: everybody's orders, and who has sent none")
    async def orders(self, interaction: Interaction) -> None:
        await Responder(interaction).look(orders.show_all)
