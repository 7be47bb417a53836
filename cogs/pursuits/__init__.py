"""The pursuits of a club's own chapters."""

from cogs.pursuits import commands, controls, pursuits

__all__ = ["commands", "controls", "pursuits"]
