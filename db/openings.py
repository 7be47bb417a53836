"""What nearly every command needs to know first, read in one query.

The campaign is the first of these that there is:

1. the one that a control names;
2. the channel's own;
3. the one that posts its Gazettes and reminders in the thread;
4. of those that follow, the first that was played in the channel;
5. the one that posts in the channel;
6. the category's, or else the server's default.

Where several post, and none was played there first, none is found.
"""

from typing import NamedTuple

from db import campaigns, states
from db.campaigns import Campaign
from db.connection import Reader, Transaction
from rules.characters.character import Character

_PLAYED = "character INDEXED BY character_by_player WHERE campaign_id = campaign.id AND player = ?1"
# Sorting is dear, so it is done only for a player with several.
_CHOSEN_LAST = f"""SELECT state FROM {_PLAYED}
    ORDER BY status = 'alive' DESC, json_extract(state, '$.chosen') DESC, id DESC LIMIT 1"""
# Unlike `Campaign.posts_in`, this counts a paused schedule, whose last reminder is still there.
_POSTS_IN = "coalesce(gazette_id, iif(schedule IS NULL, NULL, schedule_channel_id))"
_POSTING = f"campaign WHERE guild_id = ?3 AND place_id IS NOT NULL AND {_POSTS_IN}"
_SOLE_ID = "iif(count(*) > 1, 0, min(id))"  # no campaign has the id 0, which ends the search
_OUTER = f"""coalesce(
    (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = ?6),
    (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = {campaigns.DEFAULT_PLACE}))"""
_FIRST_PLAYED = f"""SELECT campaign_id FROM played_in WHERE channel_id = ?5
    AND campaign_id IN (SELECT id FROM {_POSTING} = ?5 UNION ALL SELECT {_OUTER}) ORDER BY id"""
_QUERY = f"""
    SELECT (SELECT max(number) FROM action WHERE campaign_id = campaign.id),
        (SELECT iif(count(*) < 2, state, ({_CHOSEN_LAST})) FROM {_PLAYED}),
        (SELECT number FROM action WHERE interaction_id = ?2),
        {campaigns.COLUMNS}
    FROM campaign WHERE guild_id = ?3 AND place_id IS NOT NULL AND id = coalesce(
        ?4,
        (SELECT id FROM campaign WHERE guild_id = ?3 AND place_id = ?5),
        (SELECT {_SOLE_ID} FROM {_POSTING} = ?7),
        (SELECT coalesce(({_FIRST_PLAYED}), {_SOLE_ID}) FROM {_POSTING} = ?5
            GROUP BY guild_id),
        {_OUTER}
    )"""


class Caller(NamedTuple):
    member: str | None
    interaction: int | None
    guild: int
    campaign: int | None  # if this is not known, the places decide
    channel: int
    category: int
    thread: int | None = None  # within the channel


class Opening(NamedTuple):
    campaign: Campaign
    last_action: int
    active: Character | None  # the member's; a living one if there is any
    applied_as: int | None  # the action that this very interaction has already made


def read(reader: Reader, caller: Caller) -> Opening | None:
    rows = reader.rows(_QUERY, *caller)
    if not rows:
        return None
    row = rows[0]
    last_action, state, applied_as = row[:3]
    campaign = campaigns.from_row(row[3:])
    active = states.from_json(Character, state) if state else None
    return Opening(campaign, last_action or 0, active, applied_as)


def posting(reader: Reader, caller: Caller) -> list[Campaign]:
    """List the campaigns that post in the caller's thread, or else in the channel."""
    sql = f"""SELECT {campaigns.COLUMNS} FROM campaign
        WHERE guild_id = ? AND place_id IS NOT NULL AND {_POSTS_IN} = ? ORDER BY id"""
    for place in (caller.thread, caller.channel):
        if rows := reader.rows(sql, caller.guild, place):
            return [campaigns.from_row(row) for row in rows]
    return []


def note_play(transaction: Transaction, campaign: Campaign, channel: int) -> None:
    """A tap under a Gazette claims no channel that it shares with another campaign's."""
    transaction.write(
        f"""INSERT OR IGNORE INTO played_in (campaign_id, channel_id) SELECT ?1, ?2
        WHERE NOT EXISTS (SELECT 1 FROM {_POSTING} = ?2 AND id != ?1)""",
        campaign.id,
        channel,
        campaign.guild_id,
    )


def played_first(reader: Reader, guild: int, channel: int | None) -> int | None:
    """Find the campaign that is bound to a channel, or else was the first to be played there."""
    first: int | None = reader.value(
        """SELECT campaign.id FROM campaign
        LEFT JOIN played_in ON campaign_id = campaign.id AND channel_id = ?2
        WHERE guild_id = ?1 AND place_id IS NOT NULL AND ?2 IN (place_id, channel_id)
        ORDER BY place_id = ?2 DESC, played_in.id LIMIT 1""",
        guild,
        channel,
    )
    return first
