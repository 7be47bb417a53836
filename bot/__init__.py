"""The process: settings, client, command line and demo."""

from bot import compat  # noqa: F401 (importing it keeps the names of earlier releases working)
