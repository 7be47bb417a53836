"""The rulebook as data, and pure functions over it."""

from bot import compat  # noqa: F401 (importing it keeps the names of earlier releases working)
