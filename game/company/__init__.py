"""Parties and challenges."""
