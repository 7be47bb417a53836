"""Appending to the ledger, and reading it back."""

import json
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter

from db import campaigns, old_shapes, states
from db.actions import Action, Change, SubjectKind
from db.connection import Reader, Row, Transaction
from rules.calendar import start_named_in
from rules.names import fold
from rules.patches import Document

FEW = 3
CHUNK = 500  # changes read at a time; a month's end with more is read alone
LAST = 2**62  # beyond any action's number

_CHANGES = TypeAdapter(tuple[Change, ...])
_CHANGE = TypeAdapter(Change)

_UNDONE_BY = "(SELECT number FROM action WHERE campaign_id = a.campaign_id AND undoes = a.number)"
_IN_EFFECT = f"a.undoes IS NULL AND {_UNDONE_BY} IS NULL"
# Release 2 recorded an erasure in public, and let it be undone.
_SECRET = """(a.secret OR a.kind = 'orphan' OR EXISTS (SELECT 1 FROM action
    WHERE campaign_id = a.campaign_id AND number = a.undoes AND kind = 'orphan'))"""
_ACTION = f"""{_UNDONE_BY},
    a.number, a.kind, a.summary, a.at, a.month, a.actor, {_SECRET}, a.entered, a.undoes"""
_HAS_PUBLIC_PART = " OR ".join(
    f"""instr(c.record, '"kind":"{kind}"')"""
    for kind in ("died", "loss", "settled", "private_business")
)
_WITH_ACTION = "CROSS JOIN action a ON a.campaign_id = c.campaign_id AND a.number = c.action"
_ENDS_MONTH = f"""a.month = ?2 AND {_IN_EFFECT} AND a.number IN
    (SELECT action FROM change WHERE campaign_id = ?1 AND kind = 'month')"""
_MONTH_OPENED = f"""coalesce((
    SELECT max(action) FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
    WHERE c.campaign_id = ?1 AND c.kind = 'month' AND a.kind = 'advance' AND a.month = ?2 - 1
), 0)"""


class Line(NamedTuple):
    """An action as the ledger now shows it."""

    action: Action
    undone_by: int | None


def append(
    transaction: Transaction, campaign: int, action: Action, interaction: int | None = None
) -> None:
    """Record an action, and apply its changes."""
    transaction.write(
        "INSERT INTO action VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        campaign,
        action.number,
        interaction,
        action.kind,
        action.summary,
        action.actor,
        action.at,
        action.month,
        action.secret,
        action.entered,
        action.undoes,
    )
    transaction.write_many(
        "INSERT INTO change VALUES (?, ?, ?, ?, ?, ?)",
        [_row(campaign, action, change) for change in action.changes],
    )
    states.apply(transaction, campaign, action.changes)
    for change in action.changes:
        if change.kind in ("month", "rules") and change.after:
            campaigns.apply(transaction, campaign, change.after)


def next_id(reader: Reader, campaign: int, kind: SubjectKind) -> int:
    """An id that was never used, even by something since sold or undone."""
    sql = "SELECT max(subject) FROM change WHERE campaign_id = ? AND kind = ?"
    return (reader.value(sql, campaign, kind) or 0) + 1


def length(reader: Reader, campaign: int) -> int:
    return reader.value("SELECT max(number) FROM action WHERE campaign_id = ?", campaign) or 0


def size(reader: Reader, campaign: int) -> int:
    """The length of all the changes, as they are stored."""
    sql = "SELECT sum(length(record)) FROM change WHERE campaign_id = ?"
    return reader.value(sql, campaign) or 0


def numbered(reader: Reader, campaign: int, number: int) -> Line | None:
    return _first(reader, "a.number = ?", campaign, number)


def latest_in_effect(reader: Reader, campaign: int) -> Line | None:
    """The last action that changed something and can still be undone."""
    return _first(
        reader,
        f"a.kind NOT IN ('roll', 'orphan') AND {_IN_EFFECT} ORDER BY a.number DESC",
        campaign,
    )


def closing(reader: Reader, campaign: int, month: int) -> Action | None:
    """The action that ended a month."""
    line = _first(reader, _ENDS_MONTH, campaign, month)
    return line.action if line else None


def closing_number(reader: Reader, campaign: int, month: int) -> int:
    """The number of the action that ended a month, or 0. None of its many changes is read."""
    sql = f"SELECT a.number FROM action a WHERE a.campaign_id = ?1 AND {_ENDS_MONTH} LIMIT 1"
    return reader.value(sql, campaign, month) or 0


def with_past(reader: Reader, campaign: campaigns.Campaign) -> campaigns.Campaign:
    """The campaign, with a calendar in which each month keeps the name under which it ended."""
    sql = f"""SELECT a.month, a.summary FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ?1 AND c.kind = 'month' AND {_IN_EFFECT}"""
    starts = {month: start_named_in(text, month) for month, text in reader.rows(sql, campaign.id)}
    past = tuple(starts.get(month, campaign.start) for month in range(1, campaign.month))
    return replace(campaign, past=past)


def undone_closings(reader: Reader, campaign: int, month: int) -> list[Action]:
    """List the ends of the present month and of later ones, all undone, the oldest first."""
    return _closings(reader, "a.month >= ?2", campaign, month)


def reopenings(
    reader: Reader, campaign: int, month: int, only: tuple[SubjectKind, int] | None = None
) -> list[Action]:
    """List the undone ends of a month. Given `only`, each has that subject's change alone.

    Those from before the month last opened are left out, as its orders went with that undo.
    """
    return _closings(reader, f"a.month = ?2 AND c.action > {_MONTH_OPENED}", campaign, month, only)


def _closings(
    reader: Reader,
    where: str,
    campaign: int,
    month: int,
    only: tuple[SubjectKind, int] | None = None,
) -> list[Action]:
    kind, subject = only or (None, None)
    sql = f"""SELECT {_ACTION}, {_records("(?3 IS NULL OR (kind = ?3 AND subject = ?4))")}
        FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ?1 AND c.kind = 'month' AND c.subject = 0 AND a.kind = 'advance'
            AND {where} ORDER BY c.action"""
    rows = reader.rows(sql, campaign, month, kind, subject)
    return [_line((*head, old_shapes.with_throws(records))).action for *head, records in rows]


def is_reopened(reader: Reader, campaign: int) -> bool:
    """Whether the calendar last moved by an undo."""
    sql = """SELECT undoes FROM action WHERE campaign_id = ?1 AND number = (
        SELECT max(action) FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ?1 AND kind = 'month' AND subject = 0)"""
    return reader.value(sql, campaign) is not None


def house_rules_at(reader: Reader, campaign: int, action: int) -> str:
    sql = """SELECT json_extract(record, '$.after.house_rules')
        FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ? AND kind = 'rules' AND subject = 0 AND action <= ?
        ORDER BY action DESC LIMIT 1"""
    return reader.value(sql, campaign, action) or "{}"


def orphaned_in(reader: Reader, campaign: int, month: int) -> list[int]:
    """List the characters whose players were forgotten since the month last opened."""
    sql = f"""SELECT c.subject FROM action a
        CROSS JOIN change c ON c.campaign_id = a.campaign_id AND c.action = a.number
        WHERE a.campaign_id = ?1 AND a.number > {_MONTH_OPENED} AND a.kind = 'orphan'"""
    return reader.column(sql, campaign, month)


def last_to_set(reader: Reader, campaign: int, character: int, field: str) -> int:
    """The number of the last action that gave a value to a field of a sheet, or 0."""
    sql = """SELECT max(action) FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ? AND kind = 'character' AND subject = ?
            AND json_extract(record, '$.after.' || ?) IS NOT NULL"""
    return reader.value(sql, campaign, character, field) or 0


def publication(title: str) -> Change:
    """The mark of an action by which a GM makes a field public for everybody. It alters nothing."""
    return Change("table", 0, title, before={}, after={"private": None})


def private_titles(reader: Reader, campaign: int) -> set[str]:
    """The folded titles that have had a private value, undone or not, since their `publication`."""
    sql = f"""SELECT a.number, c.kind = 'table', coalesce(key, json_extract(c.record, '$.name'))
        FROM action a CROSS JOIN change c ON c.campaign_id = a.campaign_id AND c.action = a.number
        LEFT JOIN json_each(c.record, '$.after.private_fields')
        WHERE a.campaign_id = ? AND a.kind IN ('field', 'import')
            AND (type = 'text' OR (a.kind = 'field' AND c.kind = 'table' AND {_IN_EFFECT}))
        GROUP BY 1, 2, 3 ORDER BY 1"""
    titles: set[str] = set()
    for _, is_published, title in reader.rows(sql, campaign):
        if is_published:
            titles.discard(fold(title))
        else:
            titles.add(fold(title))
    return titles


def was_private(reader: Reader, campaign: int, title: str) -> bool:
    """Whether a field of that title was private, and no GM has since made it public for all."""
    return fold(title) in private_titles(reader, campaign)


def touching(
    reader: Reader,
    campaign: int,
    after: int,
    subjects: list[tuple[SubjectKind, int]],
    known: Container[int] = (),
) -> Iterator[Action]:
    """Yield the actions in effect since `after` that touched any of the subjects, newest first.

    Those whose numbers are `known` are left out.
    """
    numbers = reader.column(
        f"""SELECT a.number FROM action a WHERE a.campaign_id = ?1 AND {_IN_EFFECT}
            AND a.number IN (
            SELECT action FROM json_each(?3) CROSS JOIN change
            WHERE campaign_id = ?1 AND action > ?2
                AND kind = json_extract(value, '$[0]') AND subject = json_extract(value, '$[1]')
        ) ORDER BY a.number DESC""",
        campaign,
        after,
        json.dumps(subjects),
    )
    for number in numbers:
        if number not in known and (line := numbered(reader, campaign, number)):
            yield line.action


def recent(reader: Reader, campaign: int, skip: int, count: int) -> list[Line]:
    """List actions, newest first, with FEW changes at most: a month's end can have thousands."""
    sql = f"""SELECT {_ACTION}, {_records(limit=FEW)} FROM action a
        WHERE a.campaign_id = ? ORDER BY a.number DESC LIMIT ? OFFSET ?"""
    return [_line(row) for row in reader.rows(sql, campaign, count, skip)]


def of_character(
    reader: Reader, campaign: int, character: int, only_for: str | None, skip: int, count: int
) -> list[Line]:
    """List the actions on a character, newest first, each with that character's change alone.

    Given `only_for`, the secrets of members other than that one are left out.
    """
    rows = reader.rows(
        f"""SELECT {_ACTION}, c.record FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ?1 AND c.kind = 'character' AND c.subject = ?2
            AND (?3 IS NULL OR NOT {_SECRET} OR a.actor = ?3 OR {_HAS_PUBLIC_PART})
        ORDER BY c.action DESC LIMIT ?4 OFFSET ?5""",
        campaign,
        character,
        only_for,
        count,
        skip,
    )
    return [_line(row) for row in rows]


def in_effect_for_character(
    reader: Reader, campaign: int, character: int, after: int, last: int
) -> list[Action]:
    """List the actions in effect on a character, oldest first, each with its change alone."""
    rows = reader.rows(
        f"""SELECT {_ACTION}, c.record FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ? AND c.kind = 'character' AND c.subject = ? AND {_IN_EFFECT}
            AND c.action > ? AND c.action <= ? ORDER BY c.action""",
        campaign,
        character,
        after,
        last,
    )
    return [_line(row).action for row in rows]


def steps_back(
    reader: Reader, campaign: int, character: int, count: int
) -> list[tuple[int, bool, Document]]:
    """List the changes in effect on a sheet, newest first, as month, secrecy and old values."""
    rows = reader.rows(
        f"""SELECT a.month, a.secret, json_extract(c.record, '$.before')
        FROM change c INDEXED BY change_by_subject {_WITH_ACTION}
        WHERE c.campaign_id = ? AND c.kind = 'character' AND c.subject = ? AND {_IN_EFFECT}
        ORDER BY c.action DESC LIMIT ?""",
        campaign,
        character,
        count,
    )
    return [(month, bool(secret), json.loads(before or "{}")) for month, secret, before in rows]


def faces(reader: Reader, campaign: int, character: int | None) -> str:
    """Every d6 that the bot has rolled in public. An undone roll was rolled all the same."""
    sql = """SELECT group_concat(faces, '') FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ?"""
    if character is None:
        return reader.value(sql, campaign) or ""
    sql += " AND kind = 'character' AND subject = ?"
    return reader.value(sql, campaign, character) or ""


def everything(reader: Reader, campaign: int) -> Iterator[Action]:
    for line in _stream(reader, campaign, "TRUE"):
        yield line.action


def in_effect_between(reader: Reader, campaign: int, after: int, last: int) -> Iterator[Action]:
    for line in _stream(reader, campaign, _IN_EFFECT, after=after, last=last):
        yield line.action


def concerning(
    reader: Reader, campaign: int, member: str, subjects: list[tuple[SubjectKind, int]]
) -> Iterator[Line]:
    """Yield a member's own actions and those on the subjects, without others' changes."""
    concerns = """(instr(record, ?4) OR kind || ' ' || subject IN (SELECT value FROM json_each(?5))
        OR (kind = 'table' AND a.actor = ?4))"""
    where = f"""(a.actor = ?4 OR EXISTS (SELECT 1 FROM change
        WHERE campaign_id = a.campaign_id AND action = a.number AND {concerns}))"""
    keys = json.dumps([f"{kind} {subject}" for kind, subject in subjects])
    return _stream(reader, campaign, where, member, keys, changes=concerns)


def _stream(
    reader: Reader,
    campaign: int,
    where: str,
    *values: object,
    changes: str = "TRUE",
    after: int = 0,
    last: int = LAST,
) -> Iterator[Line]:
    chunk_end = f"""SELECT action FROM change WHERE campaign_id = ? AND action > ?
        ORDER BY action LIMIT 1 OFFSET {CHUNK}"""
    sql = f"""SELECT {_ACTION}, {_records(changes)} FROM action a
        WHERE a.campaign_id = ?1 AND a.number > ?2 AND a.number <= ?3 AND {where}
        ORDER BY a.number"""
    while after < last:
        end = min(last, reader.value(chunk_end, campaign, after) or last)
        for row in reader.rows(sql, campaign, after, end, *values):
            yield _line(row)
        after = end


def _first(reader: Reader, where: str, *values: object) -> Line | None:
    sql = f"SELECT {_ACTION}, {_records()} FROM action a WHERE a.campaign_id = ?1 AND {where}"
    rows = reader.rows(sql + " LIMIT 1", *values)
    return _line(rows[0]) if rows else None


def _records(where: str = "TRUE", limit: int = -1) -> str:
    return f"""(SELECT group_concat(record) FROM (SELECT record FROM change
        WHERE campaign_id = a.campaign_id AND action = a.number AND {where}
        ORDER BY kind, subject LIMIT {limit}))"""


def _line(row: Row) -> Line:
    undone_by, number, kind, summary, at, month, actor, secret, entered, undoes, records = row
    changes = old_shapes.load(_CHANGES, f"[{records or ''}]", old_shapes.upgrade_changes)
    for change in changes:
        if change.kind == "character":  # a patch loads whatever its shape
            old_shapes.upgrade_state(change.before)
            old_shapes.upgrade_state(change.after)
    action = Action(
        number=number,
        kind=kind,
        summary=summary,
        at=at,
        month=month,
        actor=actor,
        secret=bool(secret),
        entered=bool(entered),
        undoes=undoes,
        changes=changes,
    )
    return Line(action, undone_by)


def _row(campaign: int, action: Action, change: Change) -> Row:
    # A GM chooses which secrets to reveal, so their dice are no fair sample.
    public_dice = [] if action.secret or action.kind == "reveal" else change.dice
    faces = "".join([str(die.face) for die in public_dice if not die.entered])
    record = _CHANGE.serializer.to_json(change, exclude_none=True).decode()
    return campaign, action.number, change.kind, change.subject, faces, record
