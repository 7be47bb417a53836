-- Two files that share a mark are the same database, at different times. Copies of earlier versions
-- have no marks, and are known by when their campaigns began.
CREATE TABLE lineage (mark TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO lineage VALUES (hex(randomblob(16)));
INSERT INTO lineage SELECT campaign_id || ' ' || at FROM action WHERE number = 1;

-- The number of the latest daily backup. It puts copies in order, whatever the clock said.
CREATE TABLE latest_backup (number INTEGER NOT NULL) STRICT;
INSERT INTO latest_backup VALUES (0);

-- A random mark for each erasure, so that a restore can tell which ones a backup has missed.
CREATE TABLE erasure (mark TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
