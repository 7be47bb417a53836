"""The Gazette, and the press that is written for it."""
