"""Mounts."""

from cogs.stable import commands, controls, stable

__all__ = ["commands", "controls", "stable"]
