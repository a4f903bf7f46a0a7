// Package disk looks after the database as files: it opens, locks and checks them, names their faults, and makes and
// restores backups.
package disk

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

const (
	// LockWait, in milliseconds, leaves time to tell a player within Discord's three seconds.
	LockWait = "1000"

	readerOptions = "mode=ro&_pragma=busy_timeout(5000)&_dqs=0"
	// A backup or a check sweeps the file, so a larger cache would only raise the process's peak memory.
	sweepOptions  = readerOptions + "&_pragma=cache_size(-256)"
	writerOptions = "_pragma=busy_timeout(" + LockWait + ")&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)" + // without them, a sync on macOS stops at the drive's cache
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(8000)" +
		"&_pragma=journal_size_limit(67108864)&_txlock=immediate&_dqs=0"
	// SQLite refuses this while any other connection has the file open, however idle.
	soleOptions = writerOptions + "&_pragma=locking_mode(EXCLUSIVE)"
)

// ErrMissing means that there is no database at a path, or an empty one.
var ErrMissing = errors.New("it is missing or empty")

// File is a database on disk, open or not. What belongs to it is named after it.
type File string

// At follows links, so that every path to one database finds the same locks and backups.
func At(path string) File {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return File(path)
}

// parts are the files that SQLite keeps it in.
func (f File) parts() []string {
	return []string{string(f), string(f) + "-wal", string(f) + "-shm", f.rollbackJournal()}
}

// rollbackJournal exists only for the moment in which a new or restored file is switched to WAL.
func (f File) rollbackJournal() string { return string(f) + "-journal" }

// RollBackCrash lets SQLite clear up after a crash during the switch to WAL, which a read-only connection can't.
func (f File) RollBackCrash() error {
	if File(f.rollbackJournal()).isMissingOrEmpty() || f.isMissingOrEmpty() {
		return nil
	}
	pool, err := f.pool("mode=rw&_pragma=busy_timeout(" + LockWait + ")")
	if err != nil {
		return err
	}
	_, err = pool.Exec(`PRAGMA schema_version`)
	return errors.Join(WithFault(err), pool.Close())
}

func (f File) pool(options string) (*sql.DB, error) {
	// fdatasync is as durable as fsync, and spares each commit the file's timestamps. macOS and Windows go without.
	_, _ = sqlite.Fdatasync(true)
	path := "/" + strings.TrimPrefix(filepath.ToSlash(string(f)), "/")
	address := url.URL{Scheme: "file", Path: path, RawQuery: options}
	return sql.Open("sqlite", address.String())
}

func (f File) isMissingOrEmpty() bool {
	info, err := os.Stat(string(f))
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}

// checkUsable finds what SQLite would pass over. It opens a read-only file
// without a word, and takes a lost one for a fresh start.
func (f File) checkUsable() error {
	if newest := f.NewestBackup(); newest.Path != "" && f.isMissingOrEmpty() {
		return fmt.Errorf("%w, yet it has backups; run `warpbot restore %s`, or to start afresh move that folder away", ErrMissing, newest.Path)
	}
	for _, part := range f.parts() {
		file, err := os.OpenFile(part, os.O_RDWR, 0)
		switch {
		case err == nil:
			file.Close()
		case errors.Is(err, fs.ErrPermission):
			return fmt.Errorf("%w (%w)", ErrReadOnly, err)
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	return nil
}

// CreatePrivately makes the file if it is missing, for its owner alone. SQLite would let everyone read it, and the WAL
// files take their mode from it.
func (f File) CreatePrivately() error {
	if err := f.checkUsable(); err != nil {
		return err
	}
	if !f.isMissingOrEmpty() {
		return nil
	}
	file, err := os.OpenFile(string(f), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(file.Chmod(0o600), file.Close())
}

// read uses a connection of its own, which can change nothing.
func (f File) read(work func(*sql.DB) error) error {
	if f.isMissingOrEmpty() {
		return ErrMissing
	}
	reading, err := f.pool(sweepOptions)
	if err != nil {
		return err
	}
	err = work(reading)
	return errors.Join(WithFault(err), reading.Close())
}

// ReadSchema checks every page of the file, and returns its schema, which is 0 if it is missing or empty. A refused file stays untouched.
func (f File) ReadSchema(ctx context.Context) (schema int64, err error) {
	err = f.read(func(reading *sql.DB) error {
		schema, err = examine(ctx, reading, everyPage)
		return err
	})
	if errors.Is(err, ErrMissing) {
		return 0, nil
	}
	return schema, err
}

// Write uses a connection of its own, and closes it.
func (f File) Write(work func(*sql.DB) error) error { return f.writeWith(writerOptions, work) }

// OpenReaders returns a pool of connections that can change nothing.
func (f File) OpenReaders() (*sql.DB, error) {
	return f.pool(readerOptions + "&_pragma=temp_store(MEMORY)")
}

// OpenWriter returns a pool whose connections sync every commit, and overwrite what they delete.
func (f File) OpenWriter() (*sql.DB, error) { return f.pool(writerOptions) }

// OpenUnsyncedWriter is OpenWriter for a test's file. Its commits don't wait for the disk.
func (f File) OpenUnsyncedWriter() (*sql.DB, error) {
	return f.pool(strings.Replace(writerOptions, "synchronous(FULL)", "synchronous(OFF)", 1))
}

func (f File) writeWith(options string, work func(*sql.DB) error) error {
	writing, err := f.pool(options)
	if err != nil {
		return err
	}
	writing.SetMaxOpenConns(1)
	err = work(writing)
	return errors.Join(err, writing.Close())
}

func (f File) verify(ctx context.Context) (schema int64, err error) {
	err = f.read(func(reading *sql.DB) error {
		schema, err = examine(ctx, reading, everyIndex)
		if err == nil && schema == 0 {
			return ErrMissing
		}
		return err
	})
	return schema, err
}

// Check finds what would stop Open, and changes no data. It returns the file's schema, or 0 if there is no file yet.
func (f File) Check(ctx context.Context) (schema int64, err error) {
	if err := f.RollBackCrash(); err != nil {
		return 0, err
	}
	if err := f.checkUsable(); err != nil {
		return 0, err
	}
	if err := checkFolder(filepath.Dir(string(f))); err != nil {
		return 0, err
	}
	if f.isMissingOrEmpty() {
		return 0, nil
	}
	return f.verify(ctx)
}

// checkFolder tries a write in the folder, or in the nearest one above it that exists.
func checkFolder(folder string) error {
	probe, err := os.CreateTemp(folder, ".warpbot-check-*")
	if above := filepath.Dir(folder); errors.Is(err, fs.ErrNotExist) && above != folder {
		return checkFolder(above)
	}
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrReadOnly, err)
	}
	defer os.Remove(probe.Name())
	_, err = probe.WriteString("check")
	if err := errors.Join(err, probe.Close()); err != nil {
		return fmt.Errorf("%w (%w)", ErrDisk, err)
	}
	return nil
}
