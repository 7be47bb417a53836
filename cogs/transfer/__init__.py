"""Exporting and importing."""

from cogs.transfer import commands

__all__ = ["commands"]
