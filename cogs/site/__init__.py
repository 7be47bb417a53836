"""The club's web site."""

from cogs.site import character, charts, markup, pages

__all__ = ["character", "charts", "markup", "pages"]
