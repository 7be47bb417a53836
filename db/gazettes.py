"""Gazettes that are yet to be posted. One is queued in the transaction that ends its month."""

from typing import NamedTuple

from db.connection import Reader, Transaction


class Unposted(NamedTuple):
    campaign: int
    action: int
    month: int
    channel: int
    problem: str | None


_UNPOSTED = """
    SELECT campaign_id, action, gazette.month, coalesce(gazette_id, asked_in), problem
    FROM gazette CROSS JOIN campaign ON campaign.id = campaign_id WHERE discard_at IS NULL"""


def queue(transaction: Transaction, campaign: int, action: int, month: int, asked_in: int) -> None:
    transaction.write(
        "INSERT INTO gazette VALUES (?, ?, ?, ?, NULL)", campaign, action, month, asked_in
    )


def unposted(reader: Reader, campaign: int | None = None) -> list[Unposted]:
    """List the Gazettes that wait, oldest first, for one campaign or for all."""
    sql = f"{_UNPOSTED} AND campaign_id = coalesce(?, campaign_id) ORDER BY campaign_id, action"
    return [Unposted(*row) for row in reader.rows(sql, campaign)]


def note_problem(transaction: Transaction, campaign: int, action: int, problem: str) -> None:
    transaction.write(
        "UPDATE gazette SET problem = ? WHERE campaign_id = ? AND action = ?",
        problem,
        campaign,
        action,
    )


def remove(transaction: Transaction, campaign: int, action: int) -> None:
    transaction.write("DELETE FROM gazette WHERE campaign_id = ? AND action = ?", campaign, action)
