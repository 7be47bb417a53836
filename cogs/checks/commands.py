"""/hunt, /ride, /check and /odds."""

from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.checks import hunt_and_ride, odds
from rules.frame import EQUESTRIAN, HUNTING, Quality


@command(name="hunt", description="Go hunting. It takes a week")
@described(quarry="What you are after, for colour: boar, stag, fox…")
async def hunt_command(
    interaction: Interaction,
    quarry: str | None = None,
    character: options.OwnCharacter | None = None,
    dice: str | None = None,
    secret: bool = False,
    book: bool = False,
) -> None:
    await Responder(interaction).play(
        hunt_and_ride.go,
        HUNTING,
        reason=quarry,
        who=character,
        entered_dice=dice,
        secret=secret,
        book=book,
    )


@command(name="ride", description="Make an Equestrian check. It takes a week")
@described(
    feat="What you attempt, for colour",
    mount="Your usual mount, unless you name another, or hired",
)
async def ride_command(
    interaction: Interaction,
    feat: str | None = None,
    mount: options.RideableMount | None = None,
    character: options.OwnCharacter | None = None,
    dice: str | None = None,
    secret: bool = False,
    book: bool = False,
) -> None:
    await Responder(interaction).play(
        hunt_and_ride.go,
        EQUESTRIAN,
        reason=feat,
        who=character,
        entered_dice=dice,
        secret=secret,
        book=book,
        mount=mount,
    )


@command(name="check", description="Make a check of any ability but Military. It takes a week")
@described()
async def check_command(
    interaction: Interaction,
    ability: options.Ability,
    reason: str | None = None,
    character: options.OwnCharacter | None = None,
    dice: str | None = None,
    secret: bool = False,
    book: bool = False,
) -> None:
    await Responder(interaction).play(
        hunt_and_ride.go,
        ability,
        reason=reason,
        who=character,
        entered_dice=dice,
        secret=secret,
        book=book,
    )


@command(name="odds", description="The exact odds of a check, and whether to train first")
@described(
    score="Any score from 1 to 10, in place of a character's",
    quality="The mount's, for Equestrian",
    outings="Chart the score over this many checks, up to 100",
)
async def odds_command(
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
        who=character,
        given_score=score,
        quality=quality,
        outings=outings,
    )
