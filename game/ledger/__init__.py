"""Replaying and auditing the ledger, and what of it is secret."""
