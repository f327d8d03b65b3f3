package main

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"
)

// openDatabase never repeats an address in its error, since that may hold a password.
func openDatabase(address string) (db *sql.DB, err error) {
	const connections = 16
	switch scheme, _, isURL := strings.Cut(address, "://"); {
	case !isURL:
		db, err = openSQLite(address)
	case scheme == "postgres" || scheme == "postgresql":
		config, err := pgx.ParseConfig(address)
		if err != nil {
			return nil, errors.New("--db is not a valid address, such as postgres://user:password@host/database")
		}
		db = stdlib.OpenDB(*config)
	default:
		err = fmt.Errorf("--db is an SQLite file or a postgres:// address, and not %.20s://", scheme)
	}
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// openSQLite has every commit wait for the disk. A new file is for its owner alone, since it holds the answers.
func openSQLite(name string) (*sql.DB, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, err
	}
	path := (&url.URL{Path: filepath.ToSlash(filepath.Clean(name))}).EscapedPath()
	return sql.Open("sqlite", "file:"+path+"?_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)")
}
