"""Erasing the portrait and the about that a member's characters had while that member played them.

Each such value becomes no value, on the sheet and throughout its ledger, so the one still replays
to the other. What another player wrote before or since stays.
"""

import mmap
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import from_json, to_json

from db.connection import Transaction
from rules.characters.fields import PLAYERS_OWN
from rules.patches import Document, patched

_GROUPS = ("fields", "private_fields")

_Value = tuple[str, str]  # a title and its text


def erase(transaction: Transaction, campaign: int, member: str) -> set[str]:
    """Return the erased values as they were stored. The member's id must still be in the ledger."""
    characters = transaction.rows(
        """SELECT DISTINCT subject FROM change
        WHERE campaign_id = ?1 AND kind = 'character' AND instr(record, ?2)
            AND json_extract(record, '$.after.player') = ?2""",
        campaign,
        member,
    )
    erased: set[_Value] = set()
    for (character,) in characters:
        erased |= _erase_from_character(transaction, campaign, character, member)
    return {f'"{title}":{_stored(text)}' for title, text in erased}


def is_any_in_file(path: Path, texts: list[str]) -> bool:
    """SQLite can leave a copy of a row in a page's free space, even with secure_delete.

    Call this in another process: closing the file in this one would drop SQLite's locks on it.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return any(content.find(text.encode()) >= 0 for text in texts)


def _erase_from_character(
    transaction: Transaction, campaign: int, character: int, member: str
) -> set[_Value]:
    rows = transaction.rows(
        """SELECT action, record FROM change INDEXED BY change_by_subject
        WHERE campaign_id = ?1 AND kind = 'character' AND subject = ?2
            AND (instr(record, 'fields"') OR instr(record, '"player"')) ORDER BY action""",
        campaign,
        character,
    )
    records = {action: from_json(record) for action, record in rows}
    values: set[_Value] = set()
    sheet: Document = {}
    for record in records.values():
        sheet = patched(sheet, record["after"]) if "after" in record else {}
        if sheet.get("player") == member:
            values |= {(title, fields[title]) for fields, title in _own_fields(sheet)}
    for action, record in records.items():
        if _erase_from_record(record, values):
            transaction.write(
                """UPDATE change SET record = ?
                WHERE campaign_id = ? AND action = ? AND kind = 'character' AND subject = ?""",
                _stored(record),
                campaign,
                action,
                character,
            )
    where = "WHERE campaign_id = ?1 AND id = ?2"
    for (state,) in transaction.rows(f"SELECT state FROM character {where}", campaign, character):
        sheet = from_json(state)
        if _erase_from_sheet(sheet, values):
            sql = f"UPDATE character SET state = ?3 {where}"
            transaction.write(sql, campaign, character, _stored(sheet))
    return values


def _erase_from_record(record: Document, values: set[_Value]) -> bool:
    """Edit a change in place, and tell whether it held any of the values."""
    before = record.get("before")
    after = record.get("after")
    if before is None or after is None:  # a creation or a removal holds a whole sheet
        return _erase_from_sheet(before or after or {}, values)
    found = [*_holding(before, values), *_holding(after, values)]
    for fields, title in found:
        fields[title] = None
    for group in _GROUPS:
        if before.get(group) and after.get(group):
            _drop_what_no_longer_differs(before, after, group)
    return bool(found)


def _drop_what_no_longer_differs(before: Document, after: Document, group: str) -> None:
    for title in PLAYERS_OWN:
        if before[group].get(title) is None and after[group].get(title) is None:
            before[group].pop(title, None)
            after[group].pop(title, None)
    if not before[group] and not after[group]:
        del before[group]
        del after[group]


def _erase_from_sheet(sheet: Document, values: set[_Value]) -> bool:
    found = _holding(sheet, values)
    for fields, title in found:
        del fields[title]
    return bool(found)


def _holding(document: Document, values: set[_Value]) -> list[tuple[Document, str]]:
    return [
        (fields, title)
        for fields, title in _own_fields(document)
        if (title, fields[title]) in values
    ]


def _own_fields(document: Document) -> Iterator[tuple[Document, str]]:
    """Yield each of the player's own titles that has a value, with the group that holds it."""
    for group in _GROUPS:
        fields = document.get(group) or {}
        for title in PLAYERS_OWN:
            if fields.get(title):
                yield fields, title


def _stored(value: object) -> str:
    return to_json(value).decode()
