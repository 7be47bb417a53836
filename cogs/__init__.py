"""Discord: slash commands and buttons."""

from bot import compat  # noqa: F401 (importing it keeps the names of earlier releases working)
