"""/hunt, /ride, /check, /train and /do."""

from discord import app_commands
from discord.ext import commands

from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.play import outings, pursuits
from rules.frame import EQUESTRIAN, HUNTING


class OutingCommands(commands.Cog):
    @app_commands.command(description="Go hunting. It takes a week")
    @described(quarry="What you are after, for colour: boar, stag, fox…")
    async def hunt(
        self,
        interaction: Interaction,
        quarry: str | None = None,
        character: options.OwnCharacter | None = None,
        dice: str | None = None,
        secret: bool = False,
        book: bool = False,
    ) -> None:
        await Responder(interaction).play(
            outings.go,
            HUNTING,
            reason=quarry,
            typed=character,
            entered=dice,
            secret=secret,
            book=book,
        )

    @app_commands.command(description="Make an Equestrian check. It takes a week")
    @described(
        feat="What you attempt, for colour",
        mount="Your usual mount, unless you name another, or hired",
    )
    async def ride(
        self,
        interaction: Interaction,
        feat: str | None = None,
        mount: options.RideableMount | None = None,
        character: options.OwnCharacter | None = None,
        dice: str | None = None,
        secret: bool = False,
        book: bool = False,
    ) -> None:
        await Responder(interaction).play(
            outings.go,
            EQUESTRIAN,
            reason=feat,
            typed=character,
            entered=dice,
            secret=secret,
            book=book,
            mount=mount,
        )

    @app_commands.command(description="Make a check of any ability but Military. It takes a week")
    @described()
    async def check(
        self,
        interaction: Interaction,
        ability: options.Ability,
        reason: str | None = None,
        character: options.OwnCharacter | None = None,
        dice: str | None = None,
        secret: bool = False,
        book: bool = False,
    ) -> None:
        await Responder(interaction).play(
            outings.go,
            ability,
            reason=reason,
            typed=character,
            entered=dice,
            secret=secret,
            book=book,
        )

    @app_commands.command(description="Take a course of lessons")
    @described(weeks="1 to 4. The suggestions show what each course costs and gives")
    async def train(
        self,
        interaction: Interaction,
        ability: options.Ability,
        weeks: options.CourseWeeks,
        character: options.OwnCharacter | None = None,
        book: bool = False,
    ) -> None:
        await Responder(interaction).play(outings.train, ability, weeks, typed=character, book=book)

    @app_commands.command(description="Do one of the club's own pursuits. /play lists them")
    @described(
        pursuit="Which pursuit",
        rival="For a challenge: whom you challenge",
        stake="For a challenge: the Crowns that the loser pays the winner",
        mount="For a pursuit that is ridden: your usual mount, unless you name another",
        bravery="For a battle: 0 to 9. More is more dangerous",
        week="By post: the week in which it begins. The first that is free, if you leave it out",
    )
    async def do(
        self,
        interaction: Interaction,
        pursuit: options.Pursuit,
        rival: options.LivingCharacter | None = None,
        mount: options.RideableMount | None = None,
        stake: int | None = None,
        bravery: int | None = None,
        week: int | None = None,
        character: options.OwnCharacter | None = None,
        dice: str | None = None,
        secret: bool = False,
        book: bool = False,
    ) -> None:
        await Responder(interaction).play(
            pursuits.do,
            pursuit,
            mount=mount,
            rival=rival,
            stake=stake,
            bravery=bravery,
            week=week,
            typed=character,
            entered=dice,
            secret=secret,
            book=book,
        )
