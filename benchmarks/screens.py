"""/play and a week's menus, beside a hunt."""

from functools import partial
from itertools import cycle

from benchmarks.measures import running, timed
from benchmarks.rounds import PLAYERS, compared, interleaved, summary
from benchmarks.town import TABLES, build_tables
from benchmarks.world import player
from rules.frame import EQUESTRIAN, HUNTING
from rules.stable.mounts import HIRED
from rules.weeks.codes import OrderCode
from tests.loopback import EPHEMERAL

_MENU = 4  # its place among the controls, after a button for each week
_CHOICES = (str(OrderCode(EQUESTRIAN, mount=HIRED)), str(OrderCode(HUNTING)))


async def panel(folder, rounds):
    build = partial(build_tables, players=PLAYERS)
    async with running(folder / "panel", guilds=len(TABLES), build=build) as (discord, process):
        sends = {"hunt": partial(_command, discord, "hunt", 0)}
        for guild, table in enumerate(TABLES):
            sends[f"{table.name}: /play"] = partial(_command, discord, "play", guild)
            if table.pace == "orders":
                opening, choosing = await _planner_taps(discord, guild)
                sends[f"{table.name}: opening Orders"] = opening
                sends[f"{table.name}: a choice there"] = choosing
        loads = {name: (process, send) for name, send in sends.items()}
        results = await interleaved(loads, rounds)
    hunts = results.pop("hunt")
    print(f"hunt: {summary(hunts)}")
    for name, screens in results.items():
        print(f"{name}: {compared(screens, hunts)}")


async def _command(discord, command, guild, number):
    await timed(discord, command, member=player(number), guild=guild)


async def _planner_taps(discord, guild):
    """Return a function that taps Orders on a player's panel, and one that changes week 3."""
    members = [player(number) for number in range(PLAYERS)]
    panels = [await discord.ask("play", member=each, guild=guild) for each in members]
    choices = [cycle(_CHOICES) for _ in members]

    async def tap(number, screen, index=0, choice=None):
        call = await discord.press(screen, index, member=members[number], choose=choice)
        await call.answered.wait()
        del discord.calls[call.payload["id"]]
        (message,) = call.messages
        assert message["embeds"], message
        assert not message["content"], message["content"]
        message["flags"] = EPHEMERAL  # an edit does not say so, but the screen is still private
        return call

    async def open_menus(number):
        return await tap(number, panels[number])

    planners = [await open_menus(number) for number in range(PLAYERS)]

    async def choose(number):
        await tap(number, planners[number], _MENU, next(choices[number]))

    return open_menus, choose
