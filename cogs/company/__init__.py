"""Parties and challenges."""

from cogs.company import arranging, company, controls

__all__ = ["arranging", "company", "controls"]
