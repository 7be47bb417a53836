"""/gm ruling."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.rulings import rulings
from rules.frame import Branch
from rules.rulings.amendments import Amendment, Part


@gm_group.command(
    name="ruling", description="GM: rule on an order in words. It takes effect at the month's end"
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
async def gm_ruling(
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
