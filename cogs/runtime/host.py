"""What commands and buttons can count on finding in `interaction.client`."""

from typing import Protocol

import discord
from discord.ext import commands

from cogs.delivery.cards import Cards
from cogs.delivery.names import Names
from cogs.runtime.gate import Gate
from game.core.engine import Game
from game.core.reports import Stamp
from game.core.request import Request


class Timekeeper(Protocol):
    def start(self) -> None: ...

    def rouse(self, campaign: int | None = None) -> None:
        """See at once to whatever has come due."""

    def tell(self, stamp: Stamp, request: Request) -> None: ...

    async def stop(self) -> None: ...


class Host(commands.AutoShardedBot):
    game: Game
    gate: Gate
    cards: Cards
    clock: Timekeeper
    names: Names
    privacy_url: str | None = None  # where the host has published the privacy notice


Interaction = discord.Interaction[Host]
