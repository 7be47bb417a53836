"""Copies of the database, and what is kept beside them."""
