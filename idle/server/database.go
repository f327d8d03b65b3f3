package server

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"
)

// databasePatience is the longest that the database may take over one request.
const databasePatience = 5 * time.Second

// errConflict says that someone else has written first, so that the work must be done again on what they wrote.
var errConflict = errors.New("another write came first")

// A database is SQLite or PostgreSQL. They take the same SQL.
type database struct {
	pool     *sql.DB
	sqlite   bool
	prepared sync.Map // of *sql.Stmt, by query
	// queue leads to SQLite's one writer.
	queue   chan queued
	stopped sync.Once
}

// A statement is one write. One that is guarded must change a row, or else all its transaction is a conflict.
type statement struct {
	query   string
	args    []any
	guarded bool
}

func write(query string, args ...any) statement { return statement{query, args, false} }

func guarded(query string, args ...any) statement { return statement{query, args, true} }

type queued struct {
	statements []statement
	done       chan error
}

func openDatabase(ctx context.Context, pool *sql.DB) (*database, error) {
	if err := pool.PingContext(ctx); err != nil {
		return nil, err
	}
	var version string
	if pool.QueryRowContext(ctx, `SELECT version()`).Scan(&version) == nil {
		db := &database{pool: pool}
		return db, db.migrate(ctx)
	}
	var journal string
	if err := pool.QueryRowContext(ctx, `PRAGMA journal_mode = WAL`).Scan(&journal); err != nil {
		return nil, err
	}
	if journal != "wal" {
		return nil, errors.New("SQLite must be a file that can have a write-ahead log")
	}
	db := &database{pool: pool, sqlite: true, queue: make(chan queued, largestBatch)}
	if err := db.migrate(ctx); err != nil {
		return nil, err
	}
	go db.writeBatches()
	return db, nil
}

// close must follow the last commit.
func (db *database) close() {
	db.stopped.Do(func() {
		if db.sqlite {
			close(db.queue)
		}
		for _, statement := range db.prepared.Range {
			_ = statement.(*sql.Stmt).Close() // nothing is lost if it fails
		}
	})
}

func (db *database) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := db.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	fresh, err := db.pool.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	kept, raced := db.prepared.LoadOrStore(query, fresh)
	if raced {
		err = fresh.Close()
	}
	return kept.(*sql.Stmt), err
}

// scan reads one row.
func (db *database) scan(ctx context.Context, query string, args []any, into ...any) error {
	prepared, err := db.prepare(ctx, query)
	if err != nil {
		return err
	}
	return prepared.QueryRowContext(ctx, args...).Scan(into...)
}

// list reads one column.
func (db *database) list(ctx context.Context, query string, args ...any) (values []string, err error) {
	prepared, err := db.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := prepared.QueryContext(ctx, args...)
	if err != nil {
		return nil, err
	}
	for err == nil && rows.Next() {
		values = append(values, "")
		err = rows.Scan(&values[len(values)-1])
	}
	return values, errors.Join(err, rows.Err(), rows.Close())
}

// listJSON reads a column that holds JSON.
func listJSON[Value any](ctx context.Context, db *database, query string, args ...any) ([]Value, error) {
	texts, err := db.list(ctx, query, args...)
	values := make([]Value, len(texts))
	for i, text := range texts {
		err = cmp.Or(err, json.Unmarshal([]byte(text), &values[i]))
	}
	return values, failed(err)
}

func asJSON[Value any](value Value) string {
	data, _ := json.Marshal(value) // all that is stored is plain data
	return string(data)
}

// commit makes all the writes or none. After any error but a conflict, it is not known which.
func (db *database) commit(ctx context.Context, statements ...statement) error {
	switch {
	case len(statements) == 0:
		return nil
	case !db.sqlite:
		return db.transact(ctx, statements)
	}
	work := queued{statements, make(chan error, 1)}
	select {
	case db.queue <- work:
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case err := <-work.done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

const largestBatch = 64

// writeBatches lets the commits that have queued up share one wait for the disk, as PostgreSQL does by itself.
func (db *database) writeBatches() {
	for first := range db.queue {
		batch := []queued{first}
		for range len(db.queue) {
			batch = append(batch, <-db.queue)
		}
		db.writeBatch(batch)
	}
}

func (db *database) writeBatch(batch []queued) {
	all := []statement{waitForOtherWriters}
	for _, work := range batch {
		all = append(all, work.statements...)
	}
	err := db.transact(context.Background(), all)
	if errors.Is(err, errConflict) && len(batch) > 1 {
		db.writeBatch(batch[:len(batch)/2])
		db.writeBatch(batch[len(batch)/2:])
		return
	}
	for _, work := range batch {
		work.done <- err
	}
}

// waitForOtherWriters is SQLite's, and holds for one connection, of which the pool may open more at any time.
var waitForOtherWriters = write(fmt.Sprintf(`PRAGMA busy_timeout = %d`, databasePatience.Milliseconds()))

func (db *database) transact(ctx context.Context, statements []statement) (err error) {
	prepared := make([]*sql.Stmt, len(statements))
	for i, s := range statements { // first, since it may take a connection of its own
		if prepared[i], err = db.prepare(ctx, s.query); err != nil {
			return err
		}
	}
	tx, err := db.pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	for i, s := range statements {
		result, err := tx.StmtContext(ctx, prepared[i]).ExecContext(ctx, s.args...)
		if err != nil {
			return err
		}
		if changed, _ := result.RowsAffected(); s.guarded && changed == 0 {
			return errConflict
		}
	}
	return tx.Commit()
}
