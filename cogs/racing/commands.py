"""/race."""

from cogs.runtime import options
from cogs.runtime.commands import group
from cogs.runtime.host import Interaction
from cogs.runtime.options import described
from cogs.runtime.responder import Responder
from game.racing import bets, running
from game.racing import race as races

race_group = group("race", "Royal Ascot, or any other race")


@race_group.command(name="open", description="GM: post a race's card, for players to enter")
@described(
    name="The race's name",
    fee="Crowns to enter, which go to the winner",
    prize="Crowns added for the winner",
    rivals="How many rivals run",
    rival_names="Their names, parted by semicolons",
    fame="Social Points for the winner",
    at_month_end="Run it by itself, after week 4",
)
async def race_open(
    interaction: Interaction,
    name: str,
    fee: int = 0,
    prize: int = 0,
    rivals: int = 0,
    rival_names: str | None = None,
    fame: int = 0,
    at_month_end: bool = False,
) -> None:
    await Responder(interaction).play(
        races.open_race,
        name,
        fee=fee,
        prize=prize,
        rivals=rivals,
        rival_names=rival_names,
        fame=fame,
        at_month_end=at_month_end,
    )


@race_group.command(name="bet", description="Stake Crowns on a runner")
@described(runner="A character or a rival", crowns="Your stake")
async def race_bet(
    interaction: Interaction,
    runner: options.Runner,
    crowns: int,
    race: options.Race | None = None,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(bets.bet, race, runner, crowns, character)


@race_group.command(name="enter", description="Enter a race, on an owned or borrowed mount")
@described(mount="Your usual mount, unless you name another")
async def race_enter(
    interaction: Interaction,
    race: options.Race | None = None,
    mount: options.StabledMount | None = None,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(races.enter, which=race, mount_name=mount, who=character)


@race_group.command(name="withdraw", description="Leave a race, and have the fee back")
@described()
async def race_withdraw(
    interaction: Interaction,
    race: options.Race | None = None,
    character: options.OwnCharacter | None = None,
) -> None:
    await Responder(interaction).play(races.withdraw, race, character)


@race_group.command(name="run", description="GM: run a race")
@described(dice="By rider, in order of entry: riding, race and Social Point dice, like 1 3; 5 5 4")
async def race_run(
    interaction: Interaction, race: options.Race | None = None, dice: str | None = None
) -> None:
    await Responder(interaction).play(running.run, race, dice)


@race_group.command(
    name="cancel", description="GM: call a race off, and refund its fees and stakes"
)
@described()
async def race_cancel(interaction: Interaction, race: options.Race | None = None) -> None:
    await Responder(interaction).play(races.cancel, race)
