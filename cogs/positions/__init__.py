"""Clubs, titles and offices."""

from cogs.positions import commands, controls, positions

__all__ = ["commands", "controls", "positions"]
