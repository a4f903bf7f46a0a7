package storage

import (
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"

	"warpbot/storage/disk"
)

// DryRun runs work on one campaign's records in a database of its own, in memory, and keeps nothing.
func DryRun(campaign CampaignID, records []Record, work func(*Tx) error) (err error) {
	pool, err := sql.Open("sqlite", ":memory:?_dqs=0")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	pool.SetMaxOpenConns(1) // another connection would be another database
	ctx := context.Background()
	if err := migrate(ctx, pool); err != nil {
		return err
	}
	return withLink(ctx, pool, func(l *link) error {
		filler := &writer{link: l}
		var filling plan
		for _, r := range records {
			filling.changed = append(filling.changed, &change{address: address{campaign, r.Kind, r.ID}, now: &row{r.Label, r.Body}})
		}
		for _, s := range filling.recordStatements("") {
			_, err := filler.change(s.query, s.args...)
			if disk.SQLiteCode(err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE {
				return ErrNameTaken
			}
			if err != nil {
				return err
			}
		}
		return newTx(l, "").run(work)
	})
}
