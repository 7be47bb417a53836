"""What can be done and by whom: load, ask the rules, record."""

from game import moved  # noqa: F401 (importing it makes old import paths work)
