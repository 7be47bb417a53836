-- Version 1. Later changes go in migrations/.
-- Times are Unix seconds. Members' ids are text, as they are inside the JSON columns.

CREATE TABLE campaign (
    -- Never reused, as posted buttons name it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- A channel or category; 0 for the server's default; NULL while being imported or purged.
    place_id INTEGER,
    name TEXT NOT NULL,
    pace TEXT NOT NULL DEFAULT 'monthly' CHECK (pace IN ('monthly', 'free', 'orders')),
    gm_role_id INTEGER,
    gazette_id INTEGER,
    month INTEGER NOT NULL DEFAULT 1 CHECK (month >= 1),
    house_rules TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(house_rules)),
    schedule TEXT,
    schedule_channel_id INTEGER,
    due_at INTEGER,
    remind_at INTEGER,
    discard_at INTEGER,
    UNIQUE (guild_id, place_id)
) STRICT;
CREATE INDEX campaign_by_deadline ON campaign (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX campaign_by_discard ON campaign (discard_at) WHERE discard_at IS NOT NULL;

-- The present state. Only the ledger's triggers, below, and an erasure write these four tables.

CREATE TABLE character (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    name TEXT NOT NULL AS (json_extract(state, '$.name')) STORED,
    player TEXT AS (json_extract(state, '$.player')) STORED,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    CHECK (status IN ('alive', 'dead', 'retired')),
    CHECK (json_extract(state, '$.crowns') >= 0),
    CHECK (json_extract(state, '$.weeks') BETWEEN 0 AND 4),
    CHECK (json_extract(state, '$.scores.hunting') BETWEEN 100 AND 1000),
    CHECK (json_extract(state, '$.scores.equestrian') BETWEEN 100 AND 1000),
    CHECK (json_extract(state, '$.scores.military') BETWEEN 100 AND 1000)
) STRICT, WITHOUT ROWID;
CREATE INDEX character_by_player ON character (campaign_id, player);

CREATE TABLE mount (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    owner INTEGER NOT NULL AS (json_extract(state, '$.owner')) STORED,
    borrower INTEGER AS (json_extract(state, '$.borrower')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, owner) REFERENCES character,
    FOREIGN KEY (campaign_id, borrower) REFERENCES character,
    CHECK (borrower != owner)
) STRICT, WITHOUT ROWID;
CREATE INDEX mount_by_owner ON mount (campaign_id, owner);
CREATE INDEX mount_by_borrower ON mount (campaign_id, borrower);

CREATE TABLE race (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    CHECK (status IN ('open', 'run', 'cancelled'))
) STRICT, WITHOUT ROWID;

CREATE TABLE call (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    character INTEGER AS (json_extract(state, '$.character')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, character) REFERENCES character
) STRICT, WITHOUT ROWID;

-- The ledger: numbered actions, each with one change for every thing that it touched.

CREATE TABLE action (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    number INTEGER NOT NULL CHECK (number >= 1),
    interaction_id INTEGER UNIQUE,
    kind TEXT NOT NULL,
    summary TEXT NOT NULL,
    actor TEXT,
    at INTEGER NOT NULL,
    month INTEGER NOT NULL,
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    entered INTEGER NOT NULL CHECK (entered IN (0, 1)),
    undoes INTEGER CHECK (undoes < number),
    PRIMARY KEY (campaign_id, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX action_by_undone ON action (campaign_id, undoes) WHERE undoes IS NOT NULL;

CREATE TABLE change (
    campaign_id INTEGER NOT NULL,
    action INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    -- The d6 that the bot rolled in public, such as '452', so that counting them parses no JSON.
    faces TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (campaign_id, action, kind, subject),
    FOREIGN KEY (campaign_id, action) REFERENCES action
) STRICT, WITHOUT ROWID;
CREATE INDEX change_by_subject ON change (campaign_id, kind, subject, action, faces);

-- One INSERT here appends an action and applies it. Being one statement, it lets a whole batch of
-- commands be written in one hop to the database's thread.
CREATE VIEW new_action AS SELECT *, NULL AS changes FROM action WHERE FALSE;

CREATE TRIGGER append_action INSTEAD OF INSERT ON new_action BEGIN
    INSERT INTO action VALUES (
        NEW.campaign_id, NEW.number, NEW.interaction_id, NEW.kind, NEW.summary, NEW.actor,
        NEW.at, NEW.month, NEW.secret, NEW.entered, NEW.undoes
    );
    INSERT INTO change
    SELECT NEW.campaign_id, NEW.number, json_extract(value, '$[1].kind'),
        json_extract(value, '$[1].subject'), json_extract(value, '$[0]'),
        json_extract(value, '$[1]')
    FROM json_each(NEW.changes);
END;

-- A change with no `before` creates its subject, and one with no `after` removes it.

CREATE TRIGGER apply_to_character AFTER INSERT ON change WHEN NEW.kind = 'character' BEGIN
    DELETE FROM character WHERE campaign_id = NEW.campaign_id AND id = NEW.subject
        AND json_type(NEW.record, '$.after') IS NULL;
    UPDATE character SET state = json_patch(state, json_extract(NEW.record, '$.after'))
        WHERE campaign_id = NEW.campaign_id AND id = NEW.subject;
    INSERT INTO character
        SELECT NEW.campaign_id, NEW.subject, json_extract(NEW.record, '$.after')
        WHERE json_type(NEW.record, '$.before') IS NULL;
END;

CREATE TRIGGER apply_to_mount AFTER INSERT ON change WHEN NEW.kind = 'mount' BEGIN
    DELETE FROM mount WHERE campaign_id = NEW.campaign_id AND id = NEW.subject
        AND json_type(NEW.record, '$.after') IS NULL;
    UPDATE mount SET state = json_patch(state, json_extract(NEW.record, '$.after'))
        WHERE campaign_id = NEW.campaign_id AND id = NEW.subject;
    INSERT INTO mount
        SELECT NEW.campaign_id, NEW.subject, json_extract(NEW.record, '$.after')
        WHERE json_type(NEW.record, '$.before') IS NULL;
END;

CREATE TRIGGER apply_to_race AFTER INSERT ON change WHEN NEW.kind = 'race' BEGIN
    DELETE FROM race WHERE campaign_id = NEW.campaign_id AND id = NEW.subject
        AND json_type(NEW.record, '$.after') IS NULL;
    UPDATE race SET state = json_patch(state, json_extract(NEW.record, '$.after'))
        WHERE campaign_id = NEW.campaign_id AND id = NEW.subject;
    INSERT INTO race
        SELECT NEW.campaign_id, NEW.subject, json_extract(NEW.record, '$.after')
        WHERE json_type(NEW.record, '$.before') IS NULL;
END;

CREATE TRIGGER apply_to_call AFTER INSERT ON change WHEN NEW.kind = 'call' BEGIN
    DELETE FROM call WHERE campaign_id = NEW.campaign_id AND id = NEW.subject
        AND json_type(NEW.record, '$.after') IS NULL;
    UPDATE call SET state = json_patch(state, json_extract(NEW.record, '$.after'))
        WHERE campaign_id = NEW.campaign_id AND id = NEW.subject;
    INSERT INTO call
        SELECT NEW.campaign_id, NEW.subject, json_extract(NEW.record, '$.after')
        WHERE json_type(NEW.record, '$.before') IS NULL;
END;

CREATE TRIGGER apply_to_campaign AFTER INSERT ON change WHEN NEW.kind IN ('month', 'rules') BEGIN
    UPDATE campaign SET
        month = coalesce(json_extract(NEW.record, '$.after.month'), month),
        house_rules = coalesce(json_extract(NEW.record, '$.after.house_rules'), house_rules)
    WHERE id = NEW.campaign_id;
END;

-- What the bot must remember across a restart, and which is no part of the game.

CREATE TABLE question (
    id INTEGER PRIMARY KEY,
    campaign_id INTEGER REFERENCES campaign ON DELETE CASCADE,
    asker TEXT NOT NULL,
    intent TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

-- The message that shows a race or a call.
CREATE TABLE card (
    campaign_id INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('race', 'call')),
    subject INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, kind, subject)
) STRICT, WITHOUT ROWID;

-- Gazettes that are yet to be posted.
CREATE TABLE gazette (
    campaign_id INTEGER NOT NULL REFERENCES campaign ON DELETE CASCADE,
    action INTEGER NOT NULL,
    month INTEGER NOT NULL,
    asked_in INTEGER NOT NULL,
    problem TEXT,
    PRIMARY KEY (campaign_id, action)
) STRICT, WITHOUT ROWID;
