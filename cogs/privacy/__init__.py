"""A member's own data, and being forgotten."""

from cogs.privacy import commands

__all__ = ["commands"]
