"""Getting replies and cards to Discord."""
