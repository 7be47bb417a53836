"""A character's sheet, and what is written on it."""
