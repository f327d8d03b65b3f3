// Intermezzo-server holds players' games and duels on SQLite or PostgreSQL, and serves a page to play them.
// It is package server with the two drivers; see docs/server.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/world"
)

const secretVariable = "INTERMEZZO_SECRET"

type flags struct {
	listen, settings, db string
	verbose              bool
	server.Config
}

func main() {
	if err := command().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "intermezzo-server:", err)
		os.Exit(1)
	}
}

func command() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "intermezzo-server",
		Short: "Hold players' games and duels, and serve a page to play them",
		Long: `Hold players' games and duels, and serve a page to play them.

` + secretVariable + ` is the key of the players' tokens, of at least 32 bytes.
Without it, only this machine is served, and every player is a guest.`,
		Args: cobra.NoArgs, SilenceErrors: true, SilenceUsage: true, CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return serve(ctx, f)
		},
	}
	set := cmd.Flags()
	set.StringVar(&f.listen, "listen", "127.0.0.1:8080", "the `ADDR` to listen on")
	set.StringVar(&f.settings, "settings", "", "the settings `FILE`; without one, an arcade of our games")
	set.StringVar(&f.db, "db", "intermezzo.db", "an SQLite file, or a postgres:// `URL`")
	set.BoolVar(&f.Guests, "guests", false, "let in players without a token, even though there is a secret")
	set.StringSliceVar(&f.Origins, "origin", nil, "another `HOST` whose pages may connect, such as game.example.com")
	set.IntVar(&f.Connections, "connections", 10_000, "the `NUMBER` of connections that may be open at once")
	set.IntVar(&f.Rate, "rate", 30, "the `NUMBER` of requests that a player may make in a second")
	set.DurationVar(&f.Expiry, "expiry", 24*time.Hour, "how long an invitation waits, and then each first move")
	set.BoolVar(&f.verbose, "verbose", false, "log every connection")
	cmd.AddCommand(tokenCommand())
	return cmd
}

func serve(ctx context.Context, f flags) (err error) {
	level := slog.LevelInfo
	if f.verbose {
		level = slog.LevelDebug
	}
	f.Log, f.Secret = slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: level})), []byte(os.Getenv(secretVariable))
	if len(f.Secret) == 0 && !server.IsLoopback(f.listen) {
		return fmt.Errorf("without %s the server listens on loopback only, and not on %q; set it, and add --guests to let anyone play", secretVariable, f.listen)
	}
	if f.Settings, err = readSettings(f.settings); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return err
	}
	if f.DB, err = openDatabase(f.db); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.DB.Close()) }()
	games, err := server.New(ctx, f.Config)
	if err != nil {
		return err
	}
	defer games.Close()

	web := &http.Server{
		Handler: games, ErrorLog: slog.NewLogLogger(f.Log.Handler(), slog.LevelWarn),
		ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10,
	}
	ended := make(chan error, 1)
	go func() { ended <- web.Serve(listener) }()
	f.Log.Info("listening", "url", "http://"+listener.Addr().String()+"/")
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	f.Log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return web.Shutdown(grace)
}

func readSettings(name string) ([]byte, error) {
	if name == "" {
		return nil, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return world.ReadText(file)
}
