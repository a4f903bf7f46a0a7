package storage

import (
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// Rehearse runs work in an empty database of its own, in memory, and keeps nothing.
func Rehearse(work func(*Tx) error) (err error) {
	pool, err := sql.Open("sqlite", ":memory:?_dqs=0")
	if err != nil {
		return err
	}
	pool.SetMaxOpenConns(1) // another connection would be another database
	s, ctx := &Store{pools: []*sql.DB{pool}}, context.Background()
	defer func() { err = errors.Join(err, s.release()) }()
	if err := migrate(ctx, pool); err != nil {
		return err
	}
	l, err := s.connect(ctx, pool)
	if err != nil {
		return err
	}
	if err = newTx(l, "").run(work); sqliteCode(err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE {
		return ErrNameTaken
	}
	return err
}
