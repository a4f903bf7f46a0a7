-- +goose Up

-- A fight's live card is edited through interactions, so where it was posted is not stored.
DROP TABLE posts;
