"""A simulated server with the bot and the demo's members in it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from rich.console import Console
from simcord.preview import Preview

from bot.client import Equerry
from bot.demo import tour
from bot.demo.stage import Stage
from db.database import open_database
from game.answers import rehearse
from game.core.engine import Game
from game.features import FEATURES

PATIENCE = 60  # seconds; the first chart on a machine builds matplotlib's font cache


class Server:
    def __init__(self, env: simcord.Env) -> None:
        env.backend.bot_user.name = "Equerry"
        self._env = env
        self._guild = env.create_guild("The Club")
        self.gm_role = self._guild.create_role("GM")
        managers = discord.Permissions(manage_guild=True)
        self.cast = tour.Troupe(
            robert=self._member("Player 1"),
            dent=self._member("Player 2"),
            creed=self._member("Player 3"),
            gm=self._member("GM", self.gm_role),
            admin=self._member("Admin", self._guild.create_role("Admin", permissions=managers)),
        )
        self._newcomer = self._member("Newcomer")

    def stage(self, channel: str, *, console: Console | None = None) -> Stage:
        members = [self._newcomer, *self.cast]  # a page opens as the first
        return Stage(self._guild.create_text_channel(channel), members, console or Console())

    def page(self, stage: Stage, *, from_post: str) -> Preview:
        """Serve a channel, with only the last post of this title and the cards that follow it."""
        seen = {
            each.id: each for who in stage.members for each in stage.channel.history(viewer=who)
        }
        posts = [each for each in seen.values() if each.embeds and not each.flags.ephemeral]
        first = max(each.id for each in posts if from_post in str(each.embeds[0].title))
        kept = {first, *(each.id for each in posts if each.id > first and each.components)}
        for number in seen.keys() - kept:
            self._env.backend.delete_message(stage.channel.id, number)
        return self._env.preview(stage.channel, viewers=stage.members, layout="channel")

    def _member(self, name: str, *roles: simcord.RoleHandle) -> simcord.MemberActor:
        return self._guild.add_member(self._env.create_user(name), roles=roles)


@asynccontextmanager
async def simulated_server() -> AsyncIterator[Server]:
    with TemporaryDirectory(prefix="equerry-demo-") as folder:
        async with open_database(Path(folder, "demo.db")) as database:
            bot = Equerry(Game(database, FEATURES, rehearse=rehearse), shard_count=1)
            async with simcord.run(bot, settle_timeout=PATIENCE) as env:
                try:
                    yield Server(env)
                finally:
                    await bot.clock.stop()
