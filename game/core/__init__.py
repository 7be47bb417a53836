"""The machinery that every command runs on."""
