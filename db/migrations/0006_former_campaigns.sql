-- What is left of a deleted or replaced campaign, so that its posted controls can find it again
-- after an import. It names no server and no member, and holds nothing that anybody typed.
CREATE TABLE former_campaign (
    id INTEGER PRIMARY KEY,
    last_action INTEGER NOT NULL,
    digest TEXT NOT NULL
) STRICT;
