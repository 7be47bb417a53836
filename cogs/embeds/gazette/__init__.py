"""The Gazette, its press, and the accounts of a month behind its buttons."""
