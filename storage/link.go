package storage

import (
	"context"
	"database/sql"
	"errors"
)

// link is one connection with its prepared statements, which the driver does
// not cache. Nothing on it is ever cancelled: SQLite would roll the transaction
// back and let the statements after that commit one by one.
type link struct {
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

func connect(ctx context.Context, pool *sql.DB) (*link, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	return &link{conn: conn, statements: map[string]*sql.Stmt{}}, nil
}

// withLink lends work a connection of the pool.
func withLink(ctx context.Context, pool *sql.DB, work func(*link) error) error {
	l, err := connect(ctx, pool)
	if err != nil {
		return err
	}
	err = work(l)
	return errors.Join(err, l.close())
}

func (l *link) prepare(query string) (*sql.Stmt, error) {
	if statement := l.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := l.conn.PrepareContext(context.Background(), query)
	if err == nil {
		l.statements[query] = statement
	}
	return statement, err
}

func (l *link) exec(query string) error {
	statement, err := l.prepare(query)
	if err == nil {
		_, err = statement.Exec()
	}
	return err
}

// each scans every row into the same places, and calls visit after each.
func (l *link) each(query string, args, into []any, visit func()) error {
	statement, err := l.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// rollBack ignores its error, which only says that SQLite has rolled back already.
func (l *link) rollBack() {
	_ = l.exec("ROLLBACK")
}

func (l *link) close() error {
	var errs []error
	for _, statement := range l.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, l.conn.Close())...)
}
