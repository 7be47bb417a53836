"""A member's own data, and being forgotten."""
