"""Erasing a member. Only these files ever edit the ledger."""
