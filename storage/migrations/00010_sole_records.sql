-- +goose Up

-- A command asks for a dozen sole records, such as the fight or the map, and most campaigns have few. One look finds which.
-- With id = '' as its condition, SQLite would prepare every query that binds an id again each time.
CREATE INDEX records_sole ON records (guild, campaign, kind) WHERE length(id) = 0;
