-- The channels in which each campaign has been played while no other posted there, earliest first.
-- Another campaign's news does not take the commands of such a channel.
CREATE TABLE played_in (
    id INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    UNIQUE (campaign_id, channel_id)
) STRICT;
