"""Discord: slash commands and buttons."""
