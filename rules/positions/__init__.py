"""Clubs, titles and offices."""
