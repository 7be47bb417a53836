-- When the campaign was last used in a server that has the commands but not the bot user.
ALTER TABLE campaign ADD COLUMN visited_at INTEGER;

-- Release 1 began a countdown of 30 days there. Stop it where play went on.
UPDATE campaign SET discard_at = NULL,
    visited_at = (SELECT max(at) FROM action WHERE campaign_id = campaign.id)
WHERE place_id IS NOT NULL
    AND discard_at - 30 * 86400 < (SELECT max(at) FROM action WHERE campaign_id = campaign.id);
