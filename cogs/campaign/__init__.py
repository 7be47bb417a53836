"""A campaign's settings, set-up and house rules."""

from cogs.campaign import campaign, commands, controls, inspection, setting_up

__all__ = ["campaign", "commands", "controls", "inspection", "setting_up"]
