"""/do."""

from cogs.runtime import options
from cogs.runtime.commands import command
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.pursuits import pursuits


@command(name="do", description="Do one of the club's own pursuits. /play lists them")
@described(
    pursuit="Which pursuit",
    rival="For a challenge: whom you challenge",
    stake="For a challenge: the Crowns that the loser pays the winner",
    mount="For a pursuit that is ridden: your usual mount, unless you name another",
    bravery="For a battle: 0 to 9. More is more dangerous",
    week="By post: the week in which it begins. The first that is free, if you leave it out",
    secret="Not posted; effects show as private business. A GM's check or battle awaits Reveal",
)
async def do_command(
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
        who=character,
        entered_dice=dice,
        secret=secret,
        book=book,
    )
