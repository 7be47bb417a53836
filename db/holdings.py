"""Who holds which position."""

from typing import NamedTuple

from db.connection import Reader


class Holding(NamedTuple):
    position: str  # its key
    holder: str  # the character's name
    served: int  # month's ends, of a term


def every(reader: Reader, campaign: int) -> list[Holding]:
    sql = """SELECT held.key, name, held.value FROM character, json_each(state, '$.positions') held
        WHERE campaign_id = ? AND status = 'alive' ORDER BY character.id"""
    return [Holding(*row) for row in reader.rows(sql, campaign)]
