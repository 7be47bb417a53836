"""What every way of spending weeks has in common."""
