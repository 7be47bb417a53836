"""From an interaction to the game, and back."""
