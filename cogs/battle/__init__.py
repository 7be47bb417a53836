"""Battles, alone or in a muster."""

from cogs.battle import battle, commands, controls, muster

__all__ = ["battle", "commands", "controls", "muster"]
