"""The Discord client."""

import asyncio
import logging
from itertools import chain, repeat
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs import features  # noqa: F401 (importing it declares every command and control)
from cogs.delivery.cards import Cards
from cogs.delivery.errors import DROPPED, cause_of, explain
from cogs.delivery.exchange import Exchange
from cogs.delivery.installation import lacks_bot, without_bot
from cogs.delivery.names import Names
from cogs.kit.cards import require_card_wording
from cogs.kit.choices import require_choice_wording
from cogs.kit.reply import require_presenters
from cogs.month.clock import Clock
from cogs.runtime.buttons import take_tap
from cogs.runtime.commands import COMMANDS
from cogs.runtime.gate import Gate
from cogs.runtime.host import Host, Interaction
from game.core.engine import Game
from game.month import upkeep
from rules.errors import Refusal

FINISH_WITHIN = 8  # seconds; Docker kills a container after 10

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[Host]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """What fails before a command's own handling begins, or after it has replied."""
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = Refusal("I cannot see that channel, role or member.", "Choose another.")
            if lacks_bot(interaction):
                await Exchange(interaction).send(without_bot(interaction.client), in_place=False)
                return
        elif isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        ):
            cause = Refusal("That command has changed.", "Reload Discord, and type it again.")
        reply = explain(cause, "the command tree")
        if not interaction.response.is_done():
            await Exchange(interaction).send(reply, in_place=False)


class Equerry(Host):
    def __init__(
        self,
        game: Game,
        *,
        rate_limit: int = 0,
        shard_count: int | None = None,
        privacy_url: str | None = None,
    ) -> None:
        """With no `shard_count`, Discord says how many shards the bot's servers need."""
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
        )
        self.game = game
        self.gate = Gate(rate_limit)
        self.cards = Cards(self, game)
        self.clock = Clock(self, game, self.cards)
        self.names = Names()
        self.privacy_url = privacy_url
        self._registering: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        require_presenters()
        require_choice_wording()
        require_card_wording()
        for command in COMMANDS:
            self.tree.add_command(command)
        await upkeep.note_started(self.game)
        if not await self._register_commands():
            self._registering = asyncio.create_task(self._keep_registering())

    async def _register_commands(self) -> bool:
        try:
            await self.tree.sync()
        except (discord.DiscordServerError, *DROPPED) as error:
            log.warning("Commands could not be registered; trying again soon: %s", cause_of(error))
            return False
        return True

    async def _keep_registering(self) -> None:
        """Meanwhile the commands of the last start go on working."""
        for wait in chain((1, 10), repeat(60)):
            await asyncio.sleep(wait)
            if await self._register_commands():
                return

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # Listening for every interaction would cost each slash command a task.
        if event == "interaction" and args[0].type in _TAPS:
            super().dispatch("tap", *args)
        super().dispatch(event, *args, **kwargs)

    async def on_tap(self, interaction: Interaction) -> None:
        await take_tap(interaction)

    async def on_ready(self) -> None:
        log.info("Ready. Servers: %d. Shards: %d", len(self.guilds), len(self.shards))
        # Servers in an outage are listed too. The clock purges, so it must start after this.
        present = [guild.id for guild in self.guilds]
        try:
            await upkeep.note_present(self.game, present, discord.utils.utcnow())
        finally:
            self.clock.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Added to server %d", guild.id)
        await upkeep.note_joined(self.game, guild.id)
        self.clock.rouse()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info(
            "Removed from server %d, whose data stays for %d days", guild.id, upkeep.GRACE.days
        )
        await upkeep.note_removed(self.game, guild.id, discord.utils.utcnow())

    async def close(self) -> None:
        """Let commands that have begun be answered."""
        self.gate.is_shut = True
        if self._registering:
            self._registering.cancel()
        stopping = asyncio.create_task(self.clock.stop())
        await asyncio.wait({stopping, *self.gate.in_flight}, timeout=FINISH_WITHIN)
        await super().close()
