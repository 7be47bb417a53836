"""What can go wrong with the database file."""

import sqlite3

from rules.errors import Refusal

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is busy",
    sqlite3.SQLITE_FULL: "has run out of disk space",
    sqlite3.SQLITE_IOERR: "cannot write to its disk, which may be full",
    sqlite3.SQLITE_READONLY: "cannot be written to",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
}


class UnusableDatabase(Exception):
    """One line for the host, on why a file cannot be used."""


class StorageTrouble(Refusal):
    """The machine is at fault, and not the command."""


class BrokenConstraint(Exception):
    """The schema refused a write."""


def translated(error: Exception) -> Exception:
    """SQLite's error, as the rest of the program knows it."""
    if isinstance(error, sqlite3.IntegrityError):
        return BrokenConstraint(error)
    if trouble := _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        return StorageTrouble(
            f"The bot's database {trouble}, so nothing was rolled, charged or changed.",
            "Try again shortly, and tell whoever hosts the bot if it goes on.",
        )
    return error
