"""What commands and buttons can count on finding in `interaction.client`."""

import discord
from discord.ext import commands

from cogs.background.cards import Cards
from cogs.background.clock import Clock
from cogs.delivery.names import Names
from cogs.runtime.gate import Gate
from game.core.engine import Game


class Host(commands.AutoShardedBot):
    game: Game
    gate: Gate
    cards: Cards
    clock: Clock
    names: Names
    privacy_url: str | None = None  # where the host has published the privacy notice


Interaction = discord.Interaction[Host]
