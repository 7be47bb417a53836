"""The rulebook as data, and house rules."""
