"""The process: settings, client, command line and demo."""
