"""Checks that a GM calls for."""
