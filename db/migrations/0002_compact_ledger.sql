-- The program now applies changes itself.
DROP TRIGGER apply_to_character;
DROP TRIGGER apply_to_mount;
DROP TRIGGER apply_to_race;
DROP TRIGGER apply_to_call;
DROP TRIGGER apply_to_campaign;
DROP VIEW new_action;

-- Without a rowid, a record over 1,000 bytes spills into a page of its own. With one, it does not.
CREATE TABLE compact_change (
    campaign_id INTEGER NOT NULL,
    action INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    -- The d6 that the bot rolled in public, such as '452', so that counting them parses no JSON.
    faces TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (campaign_id, action, kind, subject),
    FOREIGN KEY (campaign_id, action) REFERENCES action
) STRICT;
INSERT INTO compact_change SELECT * FROM change ORDER BY campaign_id, action, kind, subject;
DROP TABLE change;
ALTER TABLE compact_change RENAME TO change;
CREATE INDEX change_by_subject ON change (campaign_id, kind, subject, action, faces);

CREATE INDEX character_by_name ON character (campaign_id, name);
