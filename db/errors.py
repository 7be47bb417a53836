"""What can go wrong with the database file."""

import sqlite3

from rules.errors import Refusal

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is busy",
    sqlite3.SQLITE_FULL: "has run out of disk space",
    sqlite3.SQLITE_IOERR: "cannot write to its disk, which may be full",
    sqlite3.SQLITE_READONLY: "cannot be written to",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_NOTADB: "is damaged",
}


class UnusableDatabase(Exception):
    """A file cannot be used. The message is one line that tells the host why."""


class StorageTrouble(Refusal):
    """The machine is at fault, and not the command."""


class BrokenConstraint(Exception):
    """The schema refused a write."""


def translated(error: Exception) -> Exception:
    """Turn SQLite's error into the one that the rest of the program knows."""
    if isinstance(error, sqlite3.IntegrityError):
        return BrokenConstraint(error)
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if trouble := _TROUBLES.get(primary_code):
        return storage_trouble(trouble)
    return error


def storage_trouble(trouble: str) -> StorageTrouble:
    return StorageTrouble(
        f"The bot's database {trouble}, so nothing was rolled, charged or changed.",
        "Try again shortly, and tell whoever hosts the bot if it goes on.",
    )
