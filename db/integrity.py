"""SQLite's own checks on the file."""

from db.connection import Reader, Transaction
from db.migration import APPLICATION_ID


def faults(reader: Reader) -> list[str]:
    damage = [line for line in reader.column("PRAGMA integrity_check") if line != "ok"]
    orphans = [
        f"a row of {table} names a missing {parent}"
        for table, _, parent, _ in reader.rows("PRAGMA foreign_key_check")
    ]
    return damage + orphans


def probe(transaction: Transaction) -> None:
    """Make a real write that changes nothing, to learn whether the file takes writes."""
    transaction.rows(f"PRAGMA application_id = {APPLICATION_ID}")


def last_played(reader: Reader) -> int:
    return reader.value("SELECT max(at) FROM action") or 0
