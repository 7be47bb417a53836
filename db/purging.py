"""Discarding whole campaigns: deleted ones, abandoned imports, and those of lost servers."""

import json
from collections.abc import Iterable

from db.connection import Reader, Transaction
from db.kinds import KINDS

CHUNK = 2000  # changes deleted in one transaction, so that other servers' commands do not wait


def discard(transaction: Transaction, campaign: int) -> None:
    transaction.write("UPDATE campaign SET place_id = NULL, discard_at = 0 WHERE id = ?", campaign)


def note_guild(transaction: Transaction, guild: int, discard_at: int | None) -> None:
    """Start the countdown for a server that has removed the bot, or stop it with None."""
    transaction.write(
        "UPDATE campaign SET discard_at = ? WHERE guild_id = ? AND place_id IS NOT NULL",
        *(discard_at, guild),
    )


def note_all_guilds(transaction: Transaction, present: Iterable[int], discard_at: int) -> None:
    transaction.write(
        """UPDATE campaign SET discard_at =
            iif(guild_id IN (SELECT value FROM json_each(?)), NULL, coalesce(discard_at, ?))
        WHERE place_id IS NOT NULL""",
        *(json.dumps(list(present)), discard_at),
    )


async def purge_some(transaction: Transaction, now: int) -> bool:
    """Delete a part of one campaign whose time is up. False when none is left."""
    campaign = await _next_due(transaction, now)
    if campaign is None:
        return False
    discard(transaction, campaign)
    sql = f"""SELECT action - 1 FROM change WHERE campaign_id = ?
        ORDER BY action DESC LIMIT 1 OFFSET {CHUNK}"""
    keep = await transaction.value(sql, campaign) or 0
    transaction.write("DELETE FROM change WHERE campaign_id = ? AND action > ?", campaign, keep)
    transaction.write("DELETE FROM action WHERE campaign_id = ? AND number > ?", campaign, keep)
    if keep <= 0:
        for kind in reversed(KINDS):
            transaction.write(f"DELETE FROM {kind.name} WHERE campaign_id = ?", campaign)
        transaction.write("DELETE FROM campaign WHERE id = ?", campaign)
    return True


async def _next_due(reader: Reader, now: int) -> int | None:
    due: int | None = await reader.value("SELECT id FROM campaign WHERE discard_at <= ?", now)
    return due
