"""What most commands need to know, read in one query for all that share a commit."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from db import campaigns, states
from db.actions import Action
from db.campaigns import Campaign
from db.connection import Reader, Row, Transaction
from rules.character import Character
from rules.patches import patched

# Actions that change no setting, and nothing that decides which character is whose active one.
_PLAIN = ("check", "course", "roll", "book")

_QUERY = f"""
    WITH caller AS MATERIALIZED (
        SELECT key, json_extract(value, '$[0]') AS member,
            json_extract(value, '$[1]') AS interaction,
            json_extract(value, '$[2]') AS guild, json_extract(value, '$[3]') AS pinned,
            json_extract(value, '$[4]') AS channel, json_extract(value, '$[5]') AS category
        FROM json_each(?)
    )
    SELECT key,
        (SELECT max(number) FROM action WHERE campaign_id = campaign.id),
        (SELECT state FROM character INDEXED BY character_by_player
            WHERE campaign_id = campaign.id AND player = member
            ORDER BY status = 'alive' DESC, json_extract(state, '$.chosen') DESC, id DESC LIMIT 1),
        (SELECT number FROM action WHERE interaction_id = interaction),
        {campaigns.COLUMNS}
    FROM caller CROSS JOIN campaign ON campaign.id = coalesce(
        pinned,
        (SELECT id FROM campaign WHERE guild_id = guild AND place_id = channel),
        (SELECT id FROM campaign WHERE guild_id = guild AND place_id = category),
        (SELECT id FROM campaign WHERE guild_id = guild AND place_id = {campaigns.DEFAULT_PLACE})
    )
    WHERE guild_id = guild AND place_id IS NOT NULL"""


class Caller(NamedTuple):
    member: str | None
    interaction: int | None
    guild: int
    campaign: int | None  # if this is not known, the places decide
    channel: int
    category: int


class Opening(NamedTuple):
    campaign: Campaign
    last_action: int
    active: Character | None  # the member's; a living one if there is any
    applied_as: int | None  # the action that this very interaction has already made


async def read(reader: Reader, caller: Caller) -> Opening | None:
    row = (await _rows(reader, [caller])).get(caller)
    return _opening(row, []) if row else None


class ReadAhead:
    """The openings of a whole batch, kept true as its commands write, one after another."""

    def __init__(self) -> None:
        self._rows: dict[Caller, Row] = {}
        self._since: dict[int, list[Action]] = defaultdict(list)

    async def fill(self, reader: Reader, callers: Sequence[Caller]) -> None:
        self._rows = await _rows(reader, callers) if callers else {}

    async def take(self, transaction: Transaction, caller: Caller) -> Opening | None:
        if row := self._rows.pop(caller, None):
            return _opening(row, self._since[row[3]])
        return await read(transaction, caller)

    def note(self, transaction: Transaction) -> None:
        match transaction.writes, transaction.appended:
            case [], _:
                pass
            case [_], (campaign, action) if action.kind in _PLAIN:
                self._since[campaign].append(action)
            case _:  # anything may have changed, so the rest read for themselves
                self._rows.clear()


async def _rows(reader: Reader, callers: Sequence[Caller]) -> dict[Caller, Row]:
    return {callers[row[0]]: row[1:] for row in await reader.rows(_QUERY, json.dumps(callers))}


def _opening(row: Row, since: Sequence[Action]) -> Opening:
    last_action, state, applied_as = row[:3]
    if state and since:
        sheet = json.loads(state)
        for change in (change for action in since for change in action.changes):
            if (change.kind, change.subject) == ("character", sheet["id"]):
                sheet = patched(sheet, change.after or {})
        state = json.dumps(sheet)
    active = states.from_json(Character, state) if state else None
    return Opening(campaigns.from_row(row[3:]), (last_action or 0) + len(since), active, applied_as)
