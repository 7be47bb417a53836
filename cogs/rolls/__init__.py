"""Plain rolls of any dice, and their fairness."""

from cogs.rolls import commands, fairness, roll

__all__ = ["commands", "fairness", "roll"]
