"""/odds, /standings, /fairness and /gazette."""

from discord import app_commands
from discord.ext import commands

from cogs.background import poster
from cogs.commands import options
from cogs.commands.options import described
from cogs.runtime.host import Interaction
from cogs.runtime.responder import Responder
from game.reports import fairness, odds, standings
from rules.frame import Quality


class FigureCommands(commands.Cog):
    @app_commands.command(description="The exact odds of a check, and whether to train first")
    @described(
        score="Any score from 1 to 10, in place of a character's",
        quality="The mount's, for Equestrian",
        outings="Chart the score over this many checks, up to 100",
    )
    async def odds(
        self,
        interaction: Interaction,
        ability: options.Ability,
        character: options.LivingCharacter | None = None,
        score: float | None = None,
        quality: Quality | None = None,
        outings: int | None = None,
    ) -> None:
        await Responder(interaction, heavy=bool(outings)).look(
            odds.prospects,
            ability,
            typed=character,
            given_score=score,
            quality=quality,
            outings=outings,
        )

    @app_commands.command(description="Who is ahead")
    @described(by="Social Points, this month's gain, Crowns or an ability")
    async def standings(self, interaction: Interaction, by: options.Ranking | None = None) -> None:
        await Responder(interaction).look(standings.standings, by)

    @app_commands.command(description="Set the dice that the bot has rolled beside fair ones")
    @described(character="Only this character's dice")
    async def fairness(
        self, interaction: Interaction, character: options.AnyCharacter | None = None
    ) -> None:
        await Responder(interaction, heavy=True).look(fairness.report, character)

    @app_commands.command(description="Read the latest Gazette, or an earlier one")
    @described(month="Which month's")
    async def gazette(self, interaction: Interaction, month: int | None = None) -> None:
        await Responder(interaction, heavy=True).run(poster.issue, month)
