"""Races, bets and fixtures."""

from cogs.racing import bets, commands, controls, entry, race

__all__ = ["bets", "commands", "controls", "entry", "race"]
