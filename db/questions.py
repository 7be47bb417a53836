"""Questions that wait for their asker to confirm or cancel."""

from typing import NamedTuple

from db.connection import Reader, Transaction


class Waiting(NamedTuple):
    id: int
    campaign: int | None
    asker: str
    intent: str
    expires_at: int
    shown: str | None = None  # a digest of the preview


def put(transaction: Transaction, question: Waiting) -> None:
    transaction.write("INSERT OR IGNORE INTO question VALUES (?, ?, ?, ?, ?, ?)", *question)


def get(reader: Reader, question: int, now: int) -> Waiting | None:
    rows = reader.rows("SELECT * FROM question WHERE id = ? AND expires_at > ?", question, now)
    return Waiting(*rows[0]) if rows else None


def sent_to_gms(reader: Reader, campaign: int, now: int) -> list[tuple[int, str, str]]:
    """List the id, the asker and the name of each request for a character, oldest first."""
    sql = """SELECT id, asker, json_extract(intent, '$.name') FROM question
        WHERE campaign_id = ? AND expires_at > ? AND json_extract(intent, '$.is_sent')
        ORDER BY id"""
    return reader.rows(sql, campaign, now)


def sent_by(reader: Reader, member: str) -> list[str]:
    """List the names in a member's requests for a character, in every campaign."""
    sql = """SELECT json_extract(intent, '$.name') FROM question
        WHERE asker = ? AND json_extract(intent, '$.is_sent') ORDER BY id"""
    return reader.column(sql, member)


def remove(transaction: Transaction, question: int) -> None:
    transaction.write("DELETE FROM question WHERE id = ?", question)


def remove_expired(transaction: Transaction, now: int) -> None:
    transaction.write("DELETE FROM question WHERE expires_at <= ?", now)
