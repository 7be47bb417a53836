CREATE TABLE secret (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE INDEX secret_by_status ON secret (campaign_id, status, id);
