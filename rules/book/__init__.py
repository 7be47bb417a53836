"""The rulebook as data: its shape, and the house rules that change it."""
