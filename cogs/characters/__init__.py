"""Characters: their sheets, purses, service and deaths."""

from cogs.characters import character, commands, controls, dealings, standings

__all__ = ["character", "commands", "controls", "dealings", "standings"]
