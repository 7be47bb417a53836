"""The roster, as a spreadsheet."""

from cogs.roster import controls, linking

__all__ = ["controls", "linking"]
