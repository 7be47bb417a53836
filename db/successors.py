"""Knowing a deleted campaign again, once its export has been imported under a new id.

A campaign is the same one if it is in the same server, and its ledger passes through the point at
which the deleted one ended. Every number in a posted control then means what it meant before.
"""

import hashlib
import json

from db.connection import Reader, Row, Transaction

# The end of a ledger, by only what an import keeps and an erasure leaves alone.
_ENDING = """
    SELECT number, action.kind, at, month, change.kind, subject, faces
    FROM action LEFT JOIN change
        ON change.campaign_id = action.campaign_id AND change.action = number
    WHERE action.campaign_id = ? AND number <= ?
    ORDER BY number DESC, change.kind DESC, subject DESC LIMIT 200"""


def remember(transaction: Transaction, campaign: int) -> None:
    """Note how a campaign in play ends. One with no actions has nothing to be known by."""
    [(guild, last_action)] = transaction.rows(
        """SELECT guild_id, max(number) FROM campaign JOIN action ON campaign_id = campaign.id
        WHERE campaign.id = ? AND place_id IS NOT NULL""",
        campaign,
    )
    if last_action:
        ending = transaction.rows(_ENDING, campaign, last_action)
        transaction.write(
            "INSERT OR REPLACE INTO former_campaign VALUES (?, ?, ?)",
            campaign,
            last_action,
            _digest(guild, ending),
        )


def find(reader: Reader, guild: int, former: int) -> list[int]:
    """List the server's campaigns that carry a former one on."""
    candidates = reader.rows(
        """SELECT campaign.id, last_action, digest FROM former_campaign, campaign
        WHERE former_campaign.id = ? AND guild_id = ? AND place_id IS NOT NULL""",
        former,
        guild,
    )
    return [
        campaign
        for campaign, last_action, digest in candidates
        if _digest(guild, reader.rows(_ENDING, campaign, last_action)) == digest
    ]


def _digest(guild: int, ending: list[Row]) -> str:
    """The server is a part of the digest, so that a copy in another server never matches."""
    return hashlib.sha256(json.dumps([guild, ending]).encode()).hexdigest()
