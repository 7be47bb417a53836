"""/stable."""

from cogs.runtime import options
from cogs.runtime.commands import group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.stable import stable
from rules.frame import Quality

stable_group = group("stable", "Your mounts")


@stable_group.command(name="buy", description="Buy a mount")
@described(
    name="What you will call it",
    quality="A better mount costs more and betters your Results: see /rules mounts",
    species="A horse, unless you say donkey, camel…",
)
async def stable_buy(
    interaction: Interaction,
    name: str,
    quality: Quality,
    species: str | None = None,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(stable.buy, name, quality, species, character)


@stable_group.command(name="list", description="Show anybody's mounts and loans")
@described()
async def stable_list(
    interaction: Interaction, character: options.AnyCharacter | None = None
) -> None:
    await Responder(interaction).look(stable.show, character)


@stable_group.command(name="choose", description="Choose the mount that you usually ride")
@described()
async def stable_choose(
    interaction: Interaction,
    mount: options.RideableMount,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(stable.choose, mount, character)


@stable_group.command(name="sell", description="Sell a mount, for a part of its price")
@described()
async def stable_sell(
    interaction: Interaction,
    mount: options.OwnedMount,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(stable.sell, mount, character)


@stable_group.command(name="lend", description="Let another character ride your mount")
@described(to="The borrower")
async def stable_lend(
    interaction: Interaction,
    mount: options.OwnedMount,
    to: options.LivingCharacter,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(stable.lend, mount, to, character)


@stable_group.command(name="recall", description="End a loan, as its owner or its borrower")
@described()
async def stable_recall(
    interaction: Interaction,
    mount: options.StabledMount,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(stable.recall, mount, character)
