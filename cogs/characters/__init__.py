"""Characters: their sheets, purses, service and deaths."""

from cogs.characters import award, character, commands, controls, creating, dealings, standings

__all__ = ["award", "character", "commands", "controls", "creating", "dealings", "standings"]
