"""Rolls that a GM withholds."""
