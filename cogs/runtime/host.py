"""What commands and buttons can count on finding in `interaction.client`."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from game.core.engine import Game

if TYPE_CHECKING:
    from cogs.background.cards import Cards
    from cogs.background.clock import Clock
    from cogs.runtime.gate import Gate


class Host(commands.AutoShardedBot):
    game: Game
    gate: "Gate"
    cards: "Cards"
    clock: "Clock"


Interaction = discord.Interaction[Host]
