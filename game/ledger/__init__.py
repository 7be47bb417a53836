"""Work on the ledger as a whole: undo, replay and audit."""
