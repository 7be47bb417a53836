"""Reading the ledger, and undoing."""

from cogs.history import commands, controls, history

__all__ = ["commands", "controls", "history"]
