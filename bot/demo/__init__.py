"""The real bot on a simulated server."""
