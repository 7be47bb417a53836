"""The rulebook as data, and pure functions over it."""
