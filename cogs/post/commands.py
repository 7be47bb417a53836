"""/orders and /gm orders."""

from cogs.runtime import options
from cogs.runtime.commands import gm_group, group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.post import orders

orders_group = group("orders", "Your plan, in play by post")


@orders_group.command(
    name="add", description="Book anything else in your own words, for a GM to rule on"
)
@described(text="What your character does. It is never printed", weeks="1 to 4")
async def orders_add(
    interaction: Interaction,
    text: str,
    weeks: int = 1,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(orders.write, text, weeks, character)


@orders_group.command(name="show", description="Show what you have booked for this month")
@described()
async def orders_show(
    interaction: Interaction, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).look(orders.show, character)


@orders_group.command(name="clear", description="Clear this month's orders, to start over")
@described()
async def orders_clear(
    interaction: Interaction, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).play(orders.clear, character)


@orders_group.command(name="repeat", description="Make your orders stand from month to month")
@described(on="True repeats them, and False stops that")
async def orders_repeat(
    interaction: Interaction, on: bool, character: options.OwnCharacter | None = None
) -> None:
    await Responder(interaction).play(orders.repeat, on=on, who=character)


@gm_group.command(name="orders", description="GM: everybody's orders, and who has sent none")
async def gm_orders(interaction: Interaction) -> None:
    await Responder(interaction).look(orders.show_all)
