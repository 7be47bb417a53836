"""Appending to the ledger, and reading it back."""

import json
from collections.abc import AsyncIterator
from typing import NamedTuple

from pydantic import TypeAdapter

from db.actions import Action, Change, SubjectKind
from db.connection import Reader, Row, Transaction
from rules.patches import Document

FEW = 3
CHUNK = 200  # actions parsed between two turns of the event loop

_CHANGES = TypeAdapter(tuple[Change, ...])
_CHANGES_WITH_FACES = TypeAdapter(list[tuple[str, Change]])

_UNDONE_BY = "(SELECT number FROM action WHERE campaign_id = a.campaign_id AND undoes = a.number)"
_STANDS = f"a.undoes IS NULL AND {_UNDONE_BY} IS NULL"
_ACTION = f"""{_UNDONE_BY},
    a.number, a.kind, a.summary, a.at, a.month, a.actor, a.secret, a.entered, a.undoes"""
_WITH_ACTION = "CROSS JOIN action a ON a.campaign_id = c.campaign_id AND a.number = c.action"


class Line(NamedTuple):
    """An action as the ledger now shows it."""

    action: Action
    undone_by: int | None


def append(
    transaction: Transaction, campaign: int, action: Action, interaction: int | None = None
) -> None:
    """Record an action. The schema's triggers apply its changes in the same statement."""
    changes = [("" if action.secret else _faces(change), change) for change in action.changes]
    transaction.appended = (campaign, action)
    transaction.write(
        "INSERT INTO new_action VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(campaign, action.number, interaction, action.kind, action.summary, action.actor),
        *(action.at, action.month, action.secret, action.entered, action.undoes),
        _CHANGES_WITH_FACES.dump_json(changes, exclude_none=True).decode(),
    )


async def next_id(reader: Reader, campaign: int, kind: SubjectKind) -> int:
    """An id that was never used, even by something since sold or undone."""
    sql = "SELECT max(subject) FROM change WHERE campaign_id = ? AND kind = ?"
    return (await reader.value(sql, campaign, kind) or 0) + 1


async def numbered(reader: Reader, campaign: int, number: int) -> Line | None:
    return await _first(reader, "a.number = ?", campaign, number)


async def latest_standing(reader: Reader, campaign: int) -> Line | None:
    """The last action that changed something and has not been undone."""
    return await _first(reader, f"a.kind != 'roll' AND {_STANDS} ORDER BY a.number DESC", campaign)


async def closing(reader: Reader, campaign: int, month: int) -> Action | None:
    """The action that ended a month."""
    line = await _first(
        reader,
        f"""a.month = ?2 AND {_STANDS} AND a.number IN
            (SELECT action FROM change WHERE campaign_id = ?1 AND kind = 'month')""",
        *(campaign, month),
    )
    return line.action if line else None


async def latest_touching(
    reader: Reader, campaign: int, after: int, subjects: list[tuple[SubjectKind, int]]
) -> Line | None:
    """The last standing action since `after` that touched any of the subjects."""
    return await _first(
        reader,
        f"""{_STANDS} AND a.number IN (
            SELECT action FROM json_each(?3) CROSS JOIN change
            WHERE campaign_id = ?1 AND action > ?2
                AND kind = json_extract(value, '$[0]') AND subject = json_extract(value, '$[1]')
        ) ORDER BY a.number DESC""",
        *(campaign, after, json.dumps(subjects)),
    )


async def recent(reader: Reader, campaign: int, skip: int, count: int) -> list[Line]:
    """Newest first, each with only its first FEW changes: a month's end can have thousands."""
    sql = f"""SELECT {_ACTION}, {_records(f"LIMIT {FEW}")} FROM action a
        WHERE a.campaign_id = ? ORDER BY a.number DESC LIMIT ? OFFSET ?"""
    return [_line(row) for row in await reader.rows(sql, campaign, count, skip)]


async def of_character(
    reader: Reader, campaign: int, character: int, only_for: str | None, skip: int, count: int
) -> list[Line]:
    """Newest first, each with this character's change. `only_for` hides others' secrets."""
    rows = await reader.rows(
        f"""SELECT {_ACTION}, c.record FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ?1 AND c.kind = 'character' AND c.subject = ?2
            AND (?3 IS NULL OR NOT a.secret OR a.actor = ?3)
        ORDER BY c.action DESC LIMIT ?4 OFFSET ?5""",
        *(campaign, character, only_for, count, skip),
    )
    return [_line(row) for row in rows]


async def steps_back(
    reader: Reader, campaign: int, character: int, count: int
) -> list[tuple[int, bool, Document]]:
    """For each standing change to a sheet, newest first: month, secrecy, and what came before."""
    rows = await reader.rows(
        f"""SELECT a.month, a.secret, json_extract(c.record, '$.before')
        FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ? AND c.kind = 'character' AND c.subject = ? AND {_STANDS}
        ORDER BY c.action DESC LIMIT ?""",
        *(campaign, character, count),
    )
    return [(month, bool(secret), json.loads(before or "{}")) for month, secret, before in rows]


async def faces(reader: Reader, campaign: int, character: int | None) -> str:
    """Every d6 that the bot has rolled in public. An undone roll was rolled all the same."""
    sql = """SELECT group_concat(faces, '') FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ?"""
    if character is None:
        return await reader.value(sql, campaign) or ""
    sql += " AND kind = 'character' AND subject = ?"
    return await reader.value(sql, campaign, character) or ""


def everything(reader: Reader, campaign: int) -> AsyncIterator[Action]:
    return _stream(reader, campaign, "TRUE")


def public_in_month(reader: Reader, campaign: int, month: int) -> AsyncIterator[Action]:
    return _stream(reader, campaign, f"a.month = ? AND NOT a.secret AND {_STANDS}", month)


def taken_by(reader: Reader, campaign: int, member: str) -> AsyncIterator[Action]:
    return _stream(reader, campaign, "a.actor = ?", member)


async def _stream(
    reader: Reader, campaign: int, where: str, *values: object
) -> AsyncIterator[Action]:
    sql = f"""SELECT {_ACTION}, {_records()} FROM action a
        WHERE a.campaign_id = ? AND a.number > ? AND {where} ORDER BY a.number LIMIT {CHUNK}"""
    last = 0
    while rows := await reader.rows(sql, campaign, last, *values):
        for row in rows:
            action = _line(row).action
            last = action.number
            yield action


async def _first(reader: Reader, where: str, *values: object) -> Line | None:
    sql = f"SELECT {_ACTION}, {_records()} FROM action a WHERE a.campaign_id = ?1 AND {where}"
    return next(map(_line, await reader.rows(sql + " LIMIT 1", *values)), None)


def _records(limit: str = "") -> str:
    return f"""(SELECT group_concat(record) FROM (SELECT record FROM change
        WHERE campaign_id = a.campaign_id AND action = a.number ORDER BY kind, subject {limit}))"""


def _line(row: Row) -> Line:
    undone_by, number, kind, summary, at, month, actor, secret, entered, undoes, records = row
    changes = _CHANGES.validate_json(f"[{records or ''}]")
    return Line(
        Action(
            number, kind, summary, at, month, actor, bool(secret), bool(entered), undoes, changes
        ),
        undone_by,
    )


def _faces(change: Change) -> str:
    return "".join([str(die.face) for die in change.dice if not die.entered])
