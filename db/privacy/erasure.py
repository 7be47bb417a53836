"""Taking a member's id out of every table."""

import re

from pydantic_core import to_json

from db.actions import Change
from db.connection import Reader, Transaction
from db.kinds import KINDS
from db.shapes import member_fields

# Every column that can hold an id, be it in a field of its own or typed into a name or a reason.
_COLUMNS = [
    ("action", "campaign_id", "summary"),
    ("change", "campaign_id", "record"),
    *((kind.name, "campaign_id", "state") for kind in KINDS),
    ("campaign", "id", "name"),
    ("campaign", "id", "house_rules"),
]
_SHORTEST_ID = 15  # digits
_MEMBER_FIELDS = sorted(member_fields(Change, *(kind.shape for kind in KINDS)))


def campaigns_naming(reader: Reader, member: str) -> list[int]:
    """List the campaigns that hold a member's id. This reads every table, so run it as a study."""
    searches = ["SELECT campaign_id FROM action WHERE actor = ?1"]
    for table, key, text in _COLUMNS:
        searches.append(f"SELECT {key} FROM {table} WHERE instr({text}, ?1)")
    return reader.column(" UNION ".join(searches), member)


def possible_members(reader: Reader) -> set[str]:
    """Gather every number that is long enough to be a member's id, wherever it stands."""
    columns = [(table, text) for table, _, text in _COLUMNS]
    columns += [("action", "actor"), ("question", "asker"), ("question", "intent")]
    found: set[str] = set()
    for table, text in columns:
        sql = f"SELECT DISTINCT {text} FROM {table} WHERE {text} GLOB ?"
        for value in reader.column(sql, f"*{'[0-9]' * _SHORTEST_ID}*"):
            found.update(re.findall(f"[0-9]{{{_SHORTEST_ID},}}", value))
    return found


def keep_mark(transaction: Transaction, mark: str) -> None:
    """Record that an erasure has been made in this file, by a mark that names nobody."""
    transaction.write("INSERT INTO erasure VALUES (?)", mark)


def erase(transaction: Transaction, campaign: int, member: str, stand_in: str) -> None:
    """Sheets and ledger are edited alike, so the one still replays to the other."""
    transaction.write(
        "UPDATE action SET actor = NULL, interaction_id = NULL WHERE campaign_id = ? AND actor = ?",
        campaign,
        member,
    )
    _erase_listed_names(transaction, campaign, member)
    for table, key, text in _COLUMNS:
        edited = text
        for field in _MEMBER_FIELDS:
            edited = f"""replace({edited}, '"{field}":"' || ?2 || '"', '"{field}":null')"""
        transaction.write(
            f"""UPDATE {table} SET {text} = replace({edited}, ?2, ?3)
            WHERE {key} = ?1 AND instr({text}, ?2)""",
            campaign,
            member,
            stand_in,
        )


def _erase_listed_names(transaction: Transaction, campaign: int, member: str) -> None:
    """Erase what a roster called the member before a GM linked that name to them."""
    names = transaction.column(
        """SELECT DISTINCT json_extract(record, '$.before.player_name') FROM change
        WHERE campaign_id = ?1 AND instr(record, ?2)
            AND json_extract(record, '$.after.player') = ?2""",
        campaign,
        member,
    )
    for name in filter(None, names):
        stored_name = f'"player_name":{to_json(name).decode()}'
        for table, text in (("change", "record"), ("character", "state")):
            transaction.write(
                f"""UPDATE {table} SET {text} = replace({text}, ?2, '"player_name":"a member"')
                WHERE campaign_id = ?1 AND instr({text}, ?2)""",
                campaign,
                stored_name,
            )


def erase_questions(transaction: Transaction, member: str) -> None:
    transaction.write("DELETE FROM question WHERE asker = ?1 OR instr(intent, ?1)", member)
