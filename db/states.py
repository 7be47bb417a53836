"""The present state of every stored kind. Only the ledger writes it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import from_json as parse_json
from pydantic_core import to_json

from db import kinds
from db.actions import Change, SubjectKind
from db.connection import Reader, Transaction
from db.kinds import BY_NAME, BY_SHAPE, E, Entity, Kind
from rules.calls.call import Call
from rules.characters.character import Character
from rules.company.gathering import Gathering
from rules.frame import Status
from rules.gazette.press import Piece
from rules.patches import Document, patched
from rules.racing.race import Race
from rules.stable.mounts import Mount

KINDS: dict[type, SubjectKind] = {kind.shape: kind.name for kind in kinds.KINDS}

_DEPTH = {name: depth for depth, name in enumerate(BY_NAME, 1)}


class Listed(NamedTuple):
    """Enough of a character to find or list it."""

    id: int
    name: str
    player: str | None
    status: Status


def to_document(entity: Entity) -> Document:
    return BY_SHAPE[type(entity)].document(entity)


def from_json(shape: type[E], state: str) -> E:
    entity: E = _loaded(KINDS[shape], state)
    return entity


@lru_cache(maxsize=256)
def _loaded(kind: str, state: str) -> Any:
    """A turn reads the same few records many times. They are frozen, so they can be shared."""
    return BY_NAME[kind].load(state)


def from_document(shape: type[E], document: Document) -> E:
    entity: E = BY_SHAPE[shape].load(to_json(document))
    return entity


def apply(transaction: Transaction, campaign: int, changes: Sequence[Change]) -> None:
    """Write what an action did to stored things."""
    stored = [each for each in changes if each.kind in BY_NAME and each.before != each.after]
    for change in sorted(stored, key=_key_order):
        table = change.kind
        key = (campaign, change.subject)
        where = "WHERE campaign_id = ?1 AND id = ?2"
        if change.after is None:
            transaction.write(f"DELETE FROM {table} {where}", *key)
            continue
        old = {}
        sql = f"INSERT INTO {table} (campaign_id, id, state) VALUES (?, ?, ?)"
        if change.before is not None:
            old = parse_json(transaction.value(f"SELECT state FROM {table} {where}", *key))
            sql = f"UPDATE {table} SET state = ?3 {where}"
        new = _loaded(table, to_json(patched(old, change.after)).decode())  # which checks it
        transaction.write(sql, *key, BY_NAME[table].text(new))


def _key_order(change: Change) -> tuple[bool, int]:
    """Sort for the foreign keys: owners are written before their mounts, and removed after them."""
    is_removed = change.after is None
    depth = _DEPTH[change.kind]
    return is_removed, (-depth if is_removed else depth)


def get(reader: Reader, shape: type[E], campaign: int, number: int) -> E | None:
    return next(iter(_select(reader, shape, campaign, "id = ?", number)), None)


def several(reader: Reader, shape: type[E], campaign: int, numbers: list[int]) -> dict[int, E]:
    where = "id IN (SELECT value FROM json_each(?))"
    found = _select(reader, shape, campaign, where, json.dumps(numbers))
    return {entity.id: entity for entity in found}


def named(reader: Reader, campaign: int, name: str) -> Character | None:
    """Find a character by its exact name, which is how a picked suggestion comes."""
    sql = """SELECT state FROM character INDEXED BY character_by_name
        WHERE campaign_id = ? AND name = ?"""
    state = reader.value(sql, campaign, name)
    return from_json(Character, state) if state else None


def every(reader: Reader, shape: type[E], campaign: int) -> list[E]:
    return _select(reader, shape, campaign, "TRUE")


def living(reader: Reader, campaign: int) -> list[Character]:
    return _select(reader, Character, campaign, "status = 'alive'")


def played_by(reader: Reader, campaign: int, player: str) -> list[Character]:
    return _select(reader, Character, campaign, "player = ?", player)


def ownerless(reader: Reader, campaign: int) -> list[Character]:
    return _select(reader, Character, campaign, "json_extract(state, '$.is_ownerless')")


def stable(reader: Reader, campaign: int, character: int) -> list[Mount]:
    """The mounts that a character owns or has borrowed, oldest first."""
    return _select(reader, Mount, campaign, "(owner = ?2 OR borrower = ?2)", character)


def stables(reader: Reader, campaign: int) -> dict[int | None, list[Mount]]:
    """Group every mount under the id of its owner, and under that of its borrower."""
    found = defaultdict(list)
    for mount in every(reader, Mount, campaign):
        for holder in (mount.owner, mount.borrower):
            found[holder].append(mount)
    return found


def with_status(reader: Reader, shape: type[E], campaign: int, status: str) -> list[E]:
    return _select(reader, shape, campaign, "status = ?", status)


def open_races(reader: Reader, campaign: int) -> list[Race]:
    return with_status(reader, Race, campaign, "open")


def fixture_races(reader: Reader, campaign: int, month: int) -> list[Race]:
    """The races that the rulebook has opened for a month, whatever has come of them."""
    return _select(reader, Race, campaign, "json_extract(state, '$.month') = ?", month)


def races_entered(transaction: Transaction, campaign: int) -> list[Race]:
    """The open races that have entries."""
    sql = """SELECT state FROM race INDEXED BY race_by_status
        WHERE campaign_id = ? AND status = 'open' AND json_array_length(state, '$.entries')"""
    return [from_json(Race, state) for (state,) in transaction.rows(sql, campaign)]


def pieces_sent(reader: Reader, campaign: int, member: str | None) -> list[Piece]:
    where = "status != 'leading' AND json_extract(state, '$.sent_by') = ?"
    return _select(reader, Piece, campaign, where, member)


def leading_article(reader: Reader, campaign: int, month: int) -> Piece | None:
    where = "status = 'leading' AND json_extract(state, '$.month') = ?"
    return next(iter(_select(reader, Piece, campaign, where, month)), None)


def gatherings_of(reader: Reader, campaign: int, month: int) -> list[Gathering]:
    return _select(reader, Gathering, campaign, "month = ?", month)


def open_calls(reader: Reader, campaign: int) -> list[Call]:
    unclosed = _select(reader, Call, campaign, "NOT json_extract(state, '$.closed')")
    return [call for call in unclosed if call.is_open]


def listed(reader: Reader, campaign: int) -> list[Listed]:
    # As one row, since the thread gives up Python's lock for each row that it fetches.
    sql = """SELECT json_group_array(json_array(id, name, player, status))
        FROM (SELECT * FROM character WHERE campaign_id = ? ORDER BY id)"""
    return [Listed(*row) for row in parse_json(reader.value(sql, campaign))]


def living_values(reader: Reader, campaign: int, *keys: str) -> list[tuple[int, str, int]]:
    """List the id, the name and one number from the sheet of each living character."""
    json_path = "$" + "".join(f'."{key}"' for key in keys)
    return reader.rows(
        """SELECT id, name, coalesce(json_extract(state, ?), 0) FROM character
        WHERE campaign_id = ? AND status = 'alive'""",
        json_path,
        campaign,
    )


def documents(reader: Reader, kind: Kind[Any], campaign: int) -> dict[int, Document]:
    return {each.id: kind.document(each) for each in every(reader, kind.shape, campaign)}


def _select(reader: Reader, shape: type[E], campaign: int, where: str, *values: object) -> list[E]:
    sql = f"SELECT state FROM {KINDS[shape]} WHERE campaign_id = ?1 AND {where} ORDER BY id"
    return [from_json(shape, state) for state in reader.column(sql, campaign, *values)]


def holders(reader: Reader, campaign: int) -> dict[str, int]:
    """How many living characters hold each position."""
    sql = """SELECT json_each.key, count(*) FROM character, json_each(state, '$.positions')
        WHERE campaign_id = ? AND status = 'alive' GROUP BY json_each.key"""
    return dict(reader.rows(sql, campaign))


class Holding(NamedTuple):
    position: str  # its key
    holder: str  # the character's name
    served: int  # month's ends, of a term


def holdings(reader: Reader, campaign: int) -> list[Holding]:
    sql = """SELECT held.key, name, held.value FROM character, json_each(state, '$.positions') held
        WHERE campaign_id = ? AND status = 'alive' ORDER BY character.id"""
    return [Holding(*row) for row in reader.rows(sql, campaign)]
