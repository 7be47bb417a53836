"""The month's end, and its schedule."""

from cogs.month import clock, commands, controls, errands, readiness, schedule

__all__ = ["clock", "commands", "controls", "errands", "readiness", "schedule"]
