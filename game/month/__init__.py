"""The month's end, and its schedule."""
