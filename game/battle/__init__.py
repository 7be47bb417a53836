"""Battles, alone or in a muster."""
