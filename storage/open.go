// Package storage keeps records and their journal in one SQLite file. It knows
// no game: a record is any struct that JSON can hold.
package storage

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var embedded embed.FS

// Why a file is left as it is.
var (
	ErrNewer   = errors.New("it was written by a newer Warpbot; upgrade this one, or restore an older copy")
	ErrForeign = errors.New("it is not a Warpbot database; point WARPBOT_DB at another file")
)

const (
	applicationID = 0x57415250
	readerCount   = 2

	readerOptions = "mode=ro&_pragma=busy_timeout(5000)&_dqs=0"
	writerOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(8000)&_txlock=immediate&_dqs=0"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	pools   []*sql.DB
	links   []*link
	readers chan *link
	jobs    chan *job
	closing chan struct{}
	stopped chan struct{}
}

// Open creates or migrates the file, for its owner's eyes only.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{
		readers: make(chan *link, readerCount),
		jobs:    make(chan *job),
		closing: make(chan struct{}),
		stopped: make(chan struct{}),
	}
	if err := s.open(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), s.release())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := createPrivately(path); err != nil {
		return err
	}
	reading, err := s.pool(path, readerOptions)
	if err != nil {
		return err
	}
	writing, err := s.pool(path, writerOptions)
	if err != nil {
		return err
	}
	if err := migrate(ctx, reading, writing); err != nil {
		return err
	}
	for range readerCount {
		reader, err := s.connect(ctx, reading)
		if err != nil {
			return err
		}
		s.readers <- reader
	}
	writer, err := s.connect(ctx, writing)
	if err != nil {
		return err
	}
	go s.writeJobs(writer)
	return nil
}

// createPrivately goes before SQLite, which would let everyone read the file.
// The WAL files take their mode from it.
func createPrivately(path string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 && !info.IsDir() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(file.Chmod(0o600), file.Close())
}

func (s *Store) pool(path, options string) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	pool, err := sql.Open("sqlite", address.String())
	if err == nil {
		s.pools = append(s.pools, pool)
	}
	return pool, err
}

func migrate(ctx context.Context, reading, writing *sql.DB) error {
	files, err := fs.Sub(embedded, "migrations")
	if err != nil {
		return err
	}
	migrations, err := goose.NewProvider(goose.DialectSQLite3, writing, files)
	if err != nil {
		return err
	}
	sources := migrations.ListSources()
	if err := checkOurs(ctx, reading, sources[len(sources)-1].Version); err != nil {
		return err
	}
	_, err = migrations.Up(ctx)
	return err
}

// checkOurs looks through a read-only connection, so a refused file stays untouched.
func checkOurs(ctx context.Context, reading *sql.DB, newest int64) error {
	var application, tables, version int64
	err := reading.QueryRowContext(ctx, `SELECT (SELECT application_id FROM pragma_application_id), count(*)
		FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&application, &tables)
	switch {
	case err != nil || tables == 0:
		return err
	case application != applicationID:
		return ErrForeign
	}
	if err := reading.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return err
	}
	if version > newest {
		return ErrNewer
	}
	return nil
}

// Close finishes the write under way and releases the file.
func (s *Store) Close() error {
	close(s.closing)
	<-s.stopped
	return s.release()
}

// release closes the writer last, so that it folds the WAL back into the file.
func (s *Store) release() error {
	var errs []error
	for _, l := range s.links {
		errs = append(errs, l.close())
	}
	for _, pool := range s.pools {
		errs = append(errs, pool.Close())
	}
	return errors.Join(errs...)
}
