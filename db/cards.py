"""Where the message that shows a race, a call, a party or a page of a Gazette was posted."""

from typing import NamedTuple

from db.connection import Reader, Transaction


class CardKey(NamedTuple):
    campaign: int
    kind: str
    subject: int


class Location(NamedTuple):
    channel: int
    message: int


def put(transaction: Transaction, key: CardKey, location: Location) -> None:
    transaction.write("INSERT OR REPLACE INTO card VALUES (?, ?, ?, ?, ?)", *key, *location)


def get(reader: Reader, key: CardKey) -> Location | None:
    rows = reader.rows(
        """SELECT channel_id, message_id FROM card
        WHERE campaign_id = ? AND kind = ? AND subject = ?""",
        *key,
    )
    return Location(*rows[0]) if rows else None


def gazette_page(campaign: int, action: int, page: int) -> CardKey:
    return CardKey(campaign, f"gazette {page}", action)


def gazette_pages(reader: Reader, campaign: int, action: int) -> list[CardKey]:
    sql = """SELECT campaign_id, kind, subject FROM card
        WHERE campaign_id = ? AND kind LIKE 'gazette %' AND subject = ?"""
    return [CardKey(*row) for row in reader.rows(sql, campaign, action)]
