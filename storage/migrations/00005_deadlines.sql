-- +goose Up

-- When each open prompt is answered automatically. It is not game state, so undo leaves it alone.
CREATE TABLE deadlines (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    action   TEXT NOT NULL, -- the request that made the attack
    question TEXT NOT NULL,
    home     TEXT NOT NULL, -- the id of the campaign's record
    channel  TEXT NOT NULL, -- where the prompt was posted
    due      INTEGER NOT NULL, -- Unix milliseconds
    PRIMARY KEY (guild, campaign, action, question)
) STRICT, WITHOUT ROWID;

CREATE INDEX deadlines_by_due ON deadlines (due);
