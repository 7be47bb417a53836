"""Orders in words, and a GM's rulings on them."""

from cogs.rulings import commands, consequences, controls, rulings, whereabouts

__all__ = ["commands", "consequences", "controls", "rulings", "whereabouts"]
