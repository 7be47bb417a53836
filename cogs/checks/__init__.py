"""Hunting, riding and every other check, with their odds."""

from cogs.checks import commands, controls, hunt_and_ride, odds, tellings

__all__ = ["commands", "controls", "hunt_and_ride", "odds", "tellings"]
