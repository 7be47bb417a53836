"""Races, bets and fixtures."""

from cogs.racing import bets, commands, controls, entry, finish_picture, meeting, race

__all__ = ["bets", "commands", "controls", "entry", "finish_picture", "meeting", "race"]
