"""Characters: their sheets, purses, service and deaths."""

from cogs.characters import character, commands, controls, creating, dealings, standings

__all__ = ["character", "commands", "controls", "creating", "dealings", "standings"]
