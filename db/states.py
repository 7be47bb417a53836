"""The present state of characters, mounts, races and calls. The ledger does all the writing."""

import json
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter

from db.actions import SubjectKind
from db.connection import Reader
from rules.call import Call
from rules.character import Character
from rules.frame import Status
from rules.mounts import Mount
from rules.patches import Document
from rules.race import Race

Entity = Character | Mount | Race | Call
E = TypeVar("E", bound=Entity)

KINDS: dict[type, SubjectKind] = {
    Character: "character",
    Mount: "mount",
    Race: "race",
    Call: "call",
}
_ADAPTERS: dict[type, TypeAdapter[Any]] = {shape: TypeAdapter(shape) for shape in KINDS}


class Listed(NamedTuple):
    """Enough of a character to find or list it."""

    id: int
    name: str
    player: str | None
    status: Status


def to_document(entity: Entity) -> Document:
    document: Document = _ADAPTERS[type(entity)].dump_python(entity, mode="json", exclude_none=True)
    return document


def from_json(shape: type[E], state: str) -> E:
    entity: E = _ADAPTERS[shape].validate_json(state, strict=True)
    return entity


def from_document(shape: type[E], document: Document) -> E:
    return from_json(shape, json.dumps(document))


async def get(reader: Reader, shape: type[E], campaign: int, number: int) -> E | None:
    return next(iter(await _select(reader, shape, campaign, "id = ?", number)), None)


async def several(
    reader: Reader, shape: type[E], campaign: int, numbers: list[int]
) -> dict[int, E]:
    where = "id IN (SELECT value FROM json_each(?))"
    found = await _select(reader, shape, campaign, where, json.dumps(numbers))
    return {entity.id: entity for entity in found}


async def every(reader: Reader, shape: type[E], campaign: int) -> list[E]:
    return await _select(reader, shape, campaign, "TRUE")


async def living(reader: Reader, campaign: int) -> list[Character]:
    return await _select(reader, Character, campaign, "status = 'alive'")


async def played_by(reader: Reader, campaign: int, player: str) -> list[Character]:
    return await _select(reader, Character, campaign, "player = ?", player)


async def stable(reader: Reader, campaign: int, character: int) -> list[Mount]:
    """The mounts that a character owns or has borrowed, oldest first."""
    return await _select(reader, Mount, campaign, "(owner = ?2 OR borrower = ?2)", character)


async def open_races(reader: Reader, campaign: int) -> list[Race]:
    return await _select(reader, Race, campaign, "status = 'open'")


async def listed(reader: Reader, campaign: int) -> list[Listed]:
    sql = "SELECT id, name, player, status FROM character WHERE campaign_id = ? ORDER BY id"
    return [Listed(*row) for row in await reader.rows(sql, campaign)]


async def living_values(reader: Reader, campaign: int, *keys: str) -> list[tuple[int, str, int]]:
    """Id, name and one number from the sheet of each living character."""
    return await reader.rows(
        """SELECT id, name, coalesce(json_extract(state, ?), 0) FROM character
        WHERE campaign_id = ? AND status = 'alive'""",
        *("$" + "".join(f'."{key}"' for key in keys), campaign),
    )


async def documents(reader: Reader, kind: SubjectKind, campaign: int) -> dict[int, Document]:
    """States as they are stored, whether or not they are valid."""
    rows = await reader.rows(
        f"SELECT id, state FROM {kind} WHERE campaign_id = ? ORDER BY id", campaign
    )
    return {number: json.loads(state) for number, state in rows}


async def _select(
    reader: Reader, shape: type[E], campaign: int, where: str, *values: object
) -> list[E]:
    sql = f"SELECT state FROM {KINDS[shape]} WHERE campaign_id = ?1 AND {where} ORDER BY id"
    return [from_json(shape, state) for state in await reader.column(sql, campaign, *values)]
