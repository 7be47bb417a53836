"""Stand-ins for retired names. Each is imported only when a program asks for it."""
