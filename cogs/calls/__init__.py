"""Checks that a GM calls for."""

from cogs.calls import call, commands, controls, screens

__all__ = ["call", "commands", "controls", "screens"]
