"""Checks that a GM calls for."""

from cogs.calls import call, commands, controls

__all__ = ["call", "commands", "controls"]
