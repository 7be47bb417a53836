"""The slash commands. Each declares its options, and hands over to the game in a line."""

from discord.ext.commands import Cog

from cogs.commands.campaign import CampaignCommands
from cogs.commands.character import CharacterCommands
from cogs.commands.figures import FigureCommands
from cogs.commands.general import GeneralCommands
from cogs.commands.gm import GmCommands
from cogs.commands.orders import OrderCommands
from cogs.commands.outings import OutingCommands
from cogs.commands.play import PlayCommands
from cogs.commands.positions import PositionCommands
from cogs.commands.privacy import PrivacyCommands
from cogs.commands.race import RaceCommands
from cogs.commands.stable import StableCommands

COGS: tuple[type[Cog], ...] = (
    PlayCommands,
    OutingCommands,
    CharacterCommands,
    StableCommands,
    PositionCommands,
    RaceCommands,
    OrderCommands,
    FigureCommands,
    GeneralCommands,
    PrivacyCommands,
    GmCommands,
    CampaignCommands,
)
