"""What nearly every command needs to know first, read in one query."""

from typing import NamedTuple

from db import campaigns, states
from db.campaigns import Campaign
from db.connection import Reader
from rules.sheet.character import Character

_PLAYED = "character INDEXED BY character_by_player WHERE campaign_id = campaign.id AND player = ?1"
# Sorting is dear, so it is done only for a player with several.
_CHOSEN_LAST = f"""SELECT state FROM {_PLAYED}
    ORDER BY status = 'alive' DESC, json_extract(state, '$.chosen') DESC, id DESC LIMIT 1"""
_QUERY = f"""
    SELECT (SELECT max(number) FROM action WHERE campaign_id = campaign.id),
        (SELECT iif(count(*) < 2, state, ({_CHOSEN_LAST})) FROM {_PLAYED}),
        (SELECT number FROM action WHERE interaction_id = ?2),
        {campaigns.COLUMNS}
    FROM campaign WHERE guild_id = ?3 AND place_id IS NOT NULL AND id = coalesce(
        ?4,
        (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = ?5),
        (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = ?6),
        (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = {campaigns.DEFAULT_PLACE})
    )"""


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
    rows = await reader.rows(_QUERY, *caller)
    if not rows:
        return None
    row = rows[0]
    last_action, state, applied_as = row[:3]
    campaign = campaigns.from_row(row[3:])
    active = states.from_json(Character, state) if state else None
    return Opening(campaign, last_action or 0, active, applied_as)
