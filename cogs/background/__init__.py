"""What the bot posts and edits by itself."""
