-- +goose Up

-- The guilds that the bot has been seen in. One with no row here never expires.
CREATE TABLE guilds (
    guild       TEXT NOT NULL PRIMARY KEY,
    application TEXT NOT NULL, -- the latest to be seen in it; only its removal counts
    removed_at  INTEGER        -- Unix milliseconds; NULL while it is a member
) STRICT, WITHOUT ROWID;
