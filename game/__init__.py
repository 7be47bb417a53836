"""What can be done and by whom: load, ask the rules, record."""

from bot import compat  # noqa: F401 (importing it keeps the names of earlier releases working)
