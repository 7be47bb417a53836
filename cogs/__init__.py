"""Discord: slash commands and buttons."""

from game import moved  # noqa: F401 (importing it makes old import paths work)
