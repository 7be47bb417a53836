CREATE TABLE gathering (
    campaign_id INTEGER NOT NULL REFERENCES campaign,
    id INTEGER NOT NULL,
    status TEXT NOT NULL AS (json_extract(state, '$.status')) STORED,
    month INTEGER NOT NULL AS (json_extract(state, '$.month')) STORED,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE INDEX gathering_by_status ON gathering (campaign_id, status, id);
CREATE INDEX gathering_by_month ON gathering (campaign_id, month, id);
