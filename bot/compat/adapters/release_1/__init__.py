"""Stand-ins for the names and calls of the first release."""
