package server

import (
	"context"
	"fmt"
)

// migrations each bring the tables from one version to the next. Add to the list, and change none.
var migrations = [][]string{{
	// A player and a duel are each one row of JSON. Its version guards against another writer. Due is when
	// it changes by itself, and changed and writer let other servers notice that it has.
	`CREATE TABLE intermezzo_players (id TEXT PRIMARY KEY, version BIGINT NOT NULL, state TEXT NOT NULL,
		due BIGINT NOT NULL, changed BIGINT NOT NULL, writer TEXT NOT NULL)`,
	`CREATE INDEX intermezzo_players_due ON intermezzo_players (due)`,
	`CREATE INDEX intermezzo_players_changed ON intermezzo_players (changed, writer)`,
	`CREATE TABLE intermezzo_duels (id TEXT PRIMARY KEY, version BIGINT NOT NULL, state TEXT NOT NULL,
		due BIGINT NOT NULL, changed BIGINT NOT NULL, writer TEXT NOT NULL)`,
	`CREATE INDEX intermezzo_duels_due ON intermezzo_duels (due)`,
	`CREATE INDEX intermezzo_duels_changed ON intermezzo_duels (changed, writer)`,
	// The duels that a player has not finished.
	`CREATE TABLE intermezzo_seats (player TEXT NOT NULL, duel TEXT NOT NULL, PRIMARY KEY (player, duel))`,
	`CREATE TABLE intermezzo_games (player TEXT NOT NULL, id TEXT NOT NULL, game TEXT NOT NULL, finished BIGINT NOT NULL,
		record TEXT NOT NULL, PRIMARY KEY (player, id))`,
	`CREATE INDEX intermezzo_games_finished ON intermezzo_games (player, finished)`,
	// The payouts that the studio has not marked paid.
	`CREATE TABLE intermezzo_payouts (player TEXT NOT NULL, id TEXT NOT NULL, earned BIGINT NOT NULL,
		payout TEXT NOT NULL, PRIMARY KEY (player, id))`,
	`CREATE INDEX intermezzo_payouts_earned ON intermezzo_payouts (earned)`,
	// The requests that have changed something, for when they come again.
	`CREATE TABLE intermezzo_requests (id TEXT PRIMARY KEY, answered BIGINT NOT NULL, answer TEXT NOT NULL)`,
	`CREATE INDEX intermezzo_requests_answered ON intermezzo_requests (answered)`,
	`CREATE TABLE intermezzo_keys (purpose TEXT PRIMARY KEY, secret TEXT NOT NULL)`,
	// Its one row has when a server was last alive, and how long none has been, in milliseconds.
	`CREATE TABLE intermezzo_clock (beat BIGINT NOT NULL, lost BIGINT NOT NULL)`,
	`INSERT INTO intermezzo_clock VALUES (0, 0)`,
}}

// migrate is one transaction under a lock, so servers may start together, and may be killed meanwhile.
func (db *database) migrate(ctx context.Context) error {
	tx, err := db.pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	run := func(queries ...string) {
		for _, query := range queries {
			if err == nil {
				_, err = tx.ExecContext(ctx, query)
			}
		}
	}
	const create = `CREATE TABLE IF NOT EXISTS intermezzo_schema (id INTEGER PRIMARY KEY, version INTEGER NOT NULL)`
	if db.sqlite {
		// SQLite waits for its lock only if a transaction begins by writing, and BeginTx cannot ask for that.
		run(waitForOtherWriters.query, `COMMIT`, `BEGIN IMMEDIATE`)
	} else {
		run(`SELECT pg_advisory_xact_lock(hashtext('intermezzo_schema'))`)
	}
	run(create, `INSERT INTO intermezzo_schema VALUES (1, 0) ON CONFLICT DO NOTHING`)
	var version int
	if err == nil {
		err = tx.QueryRowContext(ctx, `SELECT version FROM intermezzo_schema`).Scan(&version)
	}
	if version > len(migrations) {
		return fmt.Errorf("its tables have version %d, and this server knows %d: run a newer one", version, len(migrations))
	}
	for _, migration := range migrations[version:] {
		run(migration...)
	}
	if run(fmt.Sprintf(`UPDATE intermezzo_schema SET version = %d`, len(migrations))); err != nil {
		return err
	}
	return tx.Commit()
}

// A table holds rows that have versions.
type table string

const (
	playersTable table = "intermezzo_players"
	duelsTable   table = "intermezzo_duels"
)

// A version counts the writes of a row. It is zero before the first.
type version int64

// put writes the next version of a row, unless someone else has.
func (s *Server) put(t table, id string, next version, state string, due moment) statement {
	query := `UPDATE ` + t + ` SET version = $2, state = $3, due = $4, changed = $5, writer = $6 WHERE id = $1 AND version + 1 = $2`
	if next == 1 {
		query = `INSERT INTO ` + t + ` VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`
	}
	return guarded(string(query), id, next, state, due, s.clock.now(), s.name)
}
