"""A character's sheet, and what stands on it."""
