-- The name of month 1, counted in months from the year 0.
ALTER TABLE campaign ADD COLUMN start INTEGER;
-- The deadline has passed, and the month waits for a GM.
ALTER TABLE campaign ADD COLUMN orders_closed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE party (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE piece (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE INDEX race_by_status ON race (campaign_id, status);

-- A card may now show any kind, or be a page of a posted Gazette.
CREATE TABLE any_card (
    campaign_id INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO any_card SELECT * FROM card;
DROP TABLE card;
ALTER TABLE any_card RENAME TO card;
