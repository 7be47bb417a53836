"""What a player sees while playing."""
