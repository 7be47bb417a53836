"""Courses of lessons."""

from cogs.lessons import commands, controls, lessons

__all__ = ["commands", "controls", "lessons"]
