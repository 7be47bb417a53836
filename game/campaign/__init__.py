"""A campaign's settings, set-up and house rules."""
