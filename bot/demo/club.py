"""The demo's server, and the page on which one plays in it."""

import asyncio
import io
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from rich.console import Console

from bot.client import Equerry
from bot.demo import season, site, tour
from bot.demo.stage import Stage
from bot.serve import on_stop_signals
from db.database import open_database
from game.core.engine import Game
from game.features import FEATURES

PATIENCE = 60  # seconds; the first chart on a machine builds matplotlib's font cache


async def visit(*, tour_only: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows console may lack dice and arrows
        sys.stdout.reconfigure(errors="replace")
    with TemporaryDirectory(prefix="equerry-demo-") as folder:
        async with open_database(Path(folder, "demo.db")) as database:
            bot = Equerry(Game(database, FEATURES), shard_count=1)
            async with simcord.run(bot, settle_timeout=PATIENCE) as env:
                try:
                    await _play(env, tour_only=tour_only)
                finally:
                    await bot.clock.stop()


async def _play(env: simcord.Env, *, tour_only: bool) -> None:
    env.backend.bot_user.name = "Equerry"
    guild = env.create_guild("The Club")
    gms = guild.create_role("GM")
    admins = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))

    def member(name: str, *roles: simcord.RoleHandle) -> simcord.MemberActor:
        return guild.add_member(env.create_user(name), roles=roles)

    cast = tour.Troupe(
        robert=member("Player 1"),
        dent=member("Player 2"),
        creed=member("Player 3"),
        gm=member("GM", gms),
        admin=member("Admin", admins),
    )
    newcomer = member("Newcomer")
    stage = Stage(
        guild.create_text_channel("the-rulebook"), [newcomer, *cast]
    )  # the page opens as the first
    await tour.play(stage, cast, gms)
    if tour_only:
        await site.publish(stage, cast.gm)
        return
    # The page shows another channel, and what sets it up is not printed.
    stage = replace(stage, channel=guild.create_text_channel("the-season"))
    await season.play(replace(stage, console=Console(quiet=True)), cast)
    await site.publish(stage, cast.gm)
    _tidy(env, stage)
    stopping = asyncio.Event()
    on_stop_signals(stopping.set)
    async with env.preview(stage.channel, viewers=stage.members, layout="channel") as page:
        stage.invite(page.url)
        endings = [asyncio.create_task(each) for each in (stopping.wait(), page.wait_closed())]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for each in endings:
            each.cancel()


def _tidy(env: simcord.Env, stage: Stage) -> None:
    """Leave only the latest Gazette on the page, with the cards that follow it."""
    seen = {each.id: each for who in stage.members for each in stage.channel.history(viewer=who)}
    cards = [each for each in seen.values() if each.components and not each.flags.ephemeral]
    gazette = max(each.id for each in cards if "Gazette" in str(each.embeds[0].title))
    kept = {each.id for each in cards if each.id >= gazette}
    for number in seen.keys() - kept:
        env.backend.delete_message(stage.channel.id, number)
