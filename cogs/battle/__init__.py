"""Battles, alone or in a muster."""

from cogs.battle import battle, commands, controls, deploying, muster

__all__ = ["battle", "commands", "controls", "deploying", "muster"]
