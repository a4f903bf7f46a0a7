-- +goose Up
PRAGMA application_id = 0x57415250; -- "WARP"

-- All game state. A record's body is JSON; the other columns let it be found
-- without being decoded.
CREATE TABLE records (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL, -- empty for what belongs to the whole guild
    kind     TEXT NOT NULL,
    id       TEXT NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    owner    TEXT NOT NULL,
    secret   INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (guild, campaign, kind, id)
) STRICT, WITHOUT ROWID;

-- What players own and what the GM runs may share a name. Otherwise "that name
-- is taken" would give away a secret.
CREATE UNIQUE INDEX records_by_name ON records (guild, campaign, kind, name_key, owner = '') WHERE name_key <> '';
CREATE INDEX records_by_owner ON records (guild, campaign, kind, owner) WHERE owner <> '';

CREATE TABLE journal (
    guild       TEXT NOT NULL,
    campaign    TEXT NOT NULL,
    number      INTEGER NOT NULL,
    request     TEXT NOT NULL UNIQUE,
    part_of     TEXT NOT NULL, -- the request whose action this one carries on, if any
    at          INTEGER NOT NULL, -- Unix milliseconds
    actor       TEXT NOT NULL,
    command     TEXT NOT NULL,
    input       TEXT NOT NULL,
    privileged  INTEGER NOT NULL,
    rolled      INTEGER NOT NULL,
    hushed      INTEGER NOT NULL,
    open_text   TEXT NOT NULL,
    secret_text TEXT NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('noted', 'standing', 'undone', 'undo')),
    touches     TEXT NOT NULL, -- JSON: the records it used, and how the changed ones were before
    UNIQUE (guild, campaign, number)
) STRICT;

CREATE INDEX journal_standing ON journal (guild, campaign, number) WHERE status = 'standing';

-- Where each campaign's live message is. It is not game state, so undo leaves it alone.
CREATE TABLE posts (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    channel  TEXT NOT NULL,
    message  TEXT NOT NULL,
    at       INTEGER NOT NULL, -- Unix milliseconds
    PRIMARY KEY (guild, campaign)
) STRICT, WITHOUT ROWID;
