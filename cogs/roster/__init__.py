"""The roster, as a spreadsheet."""

from cogs.roster import controls, linking, preview

__all__ = ["controls", "linking", "preview"]
