"""The pursuits of a club's own chapters."""
