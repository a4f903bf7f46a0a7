-- +goose Up

-- What a record takes of its campaign's allowance; 0 for those that don't count.
ALTER TABLE records ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
CREATE INDEX records_by_size ON records (guild, campaign, size) WHERE size > 0;
