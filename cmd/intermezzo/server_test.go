package main

import (
	"context"
	"database/sql"
	"log/slog"
	"net/http/httptest"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	_ "modernc.org/sqlite"

	"github.com/intermezzo/intermezzo/idle/server"
)

// scriptServer is "server", which starts one for guests at $SERVER, and "server link", which puts the link
// from the last standard error into $LINK.
func scriptServer(ts *testscript.TestScript, _ bool, args []string) {
	if len(args) > 0 {
		_, link, _ := strings.Cut(ts.ReadFile("stderr"), "friend: ")
		ts.Setenv("LINK", strings.TrimSpace(link))
		return
	}
	db, err := sql.Open("sqlite", ts.MkAbs("server.db"))
	ts.Check(err)
	games, err := server.New(context.Background(), server.Config{DB: db, Log: slog.New(slog.DiscardHandler)})
	ts.Check(err)
	web := httptest.NewServer(games)
	ts.Setenv("SERVER", web.URL)
	ts.Defer(func() {
		games.Close()
		web.Close()
		ts.Check(db.Close())
	})
}
