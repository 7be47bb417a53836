"""Seeded years of the preset town, to measure whether a year is a contest. See docs/town.md."""
