"""What can be read. Nothing here changes the game."""
