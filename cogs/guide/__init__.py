"""The help, and the rules in force."""

from cogs.guide import commands, controls, guide, rulebook, topics

__all__ = ["commands", "controls", "guide", "rulebook", "topics"]
