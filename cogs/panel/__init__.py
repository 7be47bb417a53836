"""The panel, /play, and the buttons under questions and refusals."""

from cogs.panel import commands, controls, panel, questions, refusals, table

__all__ = ["commands", "controls", "panel", "questions", "refusals", "table"]
