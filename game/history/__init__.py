"""Reading the ledger, and undoing."""
