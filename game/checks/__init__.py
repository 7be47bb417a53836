"""Hunting, riding and every other check, with their odds."""
