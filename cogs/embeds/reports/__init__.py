"""What can be looked up: odds, standings, histories, rules and help."""
