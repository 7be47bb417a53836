"""Campaigns: their settings, rules and calendar."""
