"""The ways to spend weeks. Each has a module of its own, and a place in `registry.py`."""
