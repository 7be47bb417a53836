"""Play by post: orders, and spending weeks."""

from cogs.post import commands, controls, orders, planner

__all__ = ["commands", "controls", "orders", "planner"]
