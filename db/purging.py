"""Discarding whole campaigns: deleted ones, abandoned imports, and those of lost servers."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from db import successors
from db.connection import Reader, Transaction
from db.kinds import KINDS

CHUNK = 2000  # changes deleted in one transaction, so that other servers' commands do not wait


def discard(transaction: Transaction, campaign: int) -> None:
    """Take a campaign out of play, to be purged. An import of its export can bring it back."""
    successors.remember(transaction, campaign)
    _hide(transaction, campaign)


def _hide(transaction: Transaction, campaign: int) -> None:
    transaction.write("UPDATE campaign SET place_id = NULL, discard_at = 0 WHERE id = ?", campaign)


def discard_imports(transaction: Transaction, guild: int) -> None:
    transaction.write(
        "UPDATE campaign SET discard_at = 0 WHERE guild_id = ? AND place_id IS NULL", guild
    )


def discard_interrupted_imports(transaction: Transaction) -> None:
    transaction.write(
        """UPDATE campaign SET discard_at = 0 WHERE place_id IS NULL AND NOT EXISTS
        (SELECT 1 FROM question WHERE json_extract(intent, '$.staged') = campaign.id)"""
    )


def note_guild(transaction: Transaction, guild: int, discard_at: int | None) -> None:
    """Start the countdown for a server that has removed the bot, or stop it with None."""
    transaction.write(
        """UPDATE campaign SET discard_at = ?, visited_at = NULL
        WHERE guild_id = ? AND place_id IS NOT NULL""",
        discard_at,
        guild,
    )


def note_visit(transaction: Transaction, guild: int, now: int) -> None:
    """Note that a server without the bot user is in use. Once an hour is enough."""
    transaction.write(
        """UPDATE campaign SET discard_at = NULL, visited_at = ?2
        WHERE guild_id = ?1 AND place_id IS NOT NULL AND coalesce(visited_at, 0) < ?2 - 3600""",
        guild,
        now,
    )


def note_all_guilds(transaction: Transaction, present: Iterable[int], discard_at: int) -> None:
    transaction.write(
        """UPDATE campaign SET discard_at = ?
        WHERE place_id IS NOT NULL AND discard_at IS NULL AND visited_at IS NULL""",
        discard_at,
    )
    transaction.write(
        """UPDATE campaign SET discard_at = NULL, visited_at = NULL
        WHERE place_id IS NOT NULL AND guild_id IN (SELECT value FROM json_each(?))""",
        json.dumps(list(present)),
    )


def note_abandoned(transaction: Transaction, unused_since: int) -> None:
    transaction.write("UPDATE campaign SET discard_at = 0 WHERE visited_at < ?", unused_since)


def is_anything_due(reader: Reader, now: int, unused_since: int) -> bool:
    sql = """SELECT EXISTS (SELECT 1 FROM campaign WHERE discard_at <= ?1 OR visited_at < ?2)
        OR EXISTS (SELECT 1 FROM question WHERE expires_at <= ?1)"""
    return bool(reader.value(sql, now, unused_since))


def next_due(reader: Reader, after: int) -> int | None:
    due: int | None = reader.value(
        "SELECT min(discard_at) FROM campaign WHERE discard_at > ?", after
    )
    return due


class Purge(NamedTuple):
    campaign: int
    guild: int
    is_finished: bool


def purge_some(transaction: Transaction, now: int) -> Purge | None:
    """Delete a part of one campaign whose time is up, if there is one."""
    due = transaction.rows("SELECT id, guild_id FROM campaign WHERE discard_at <= ? LIMIT 1", now)
    if not due:
        return None
    campaign, guild = due[0]
    _hide(transaction, campaign)
    sql = f"""SELECT action - 1 FROM change WHERE campaign_id = ?
        ORDER BY action DESC LIMIT 1 OFFSET {CHUNK}"""
    last_kept = transaction.value(sql, campaign) or 0
    transaction.write(
        "DELETE FROM change WHERE campaign_id = ? AND action > ?", campaign, last_kept
    )
    transaction.write(
        "DELETE FROM action WHERE campaign_id = ? AND number > ?", campaign, last_kept
    )
    is_finished = not last_kept
    if is_finished:
        for kind in reversed(KINDS):
            transaction.write(f"DELETE FROM {kind.name} WHERE campaign_id = ?", campaign)
        transaction.write("DELETE FROM campaign WHERE id = ?", campaign)
    return Purge(campaign, guild, is_finished=is_finished)
