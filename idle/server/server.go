// Package server holds each player's host and their duels on a studio's own server, so that a client can
// neither read nor forge anything. It speaks the protocol of package wire over a WebSocket, and serves a page.
//
// A [Server] keeps everything in SQLite or PostgreSQL, and links no driver. Servers that share a database
// share the players. docs/server.md is the manual.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/intermezzo/intermezzo/challenge"
)

// Config sets up a [Server]. Only DB is required.
type Config struct {
	// DB is an SQLite file or a PostgreSQL database. The names of our tables begin with "intermezzo_".
	DB *sql.DB
	// Settings are the text of a settings file. Without any, there is an arcade of our games.
	Settings []byte
	// Games are your own, which the settings may name and change like ours.
	Games []challenge.Definition
	// Secret is the key of the tokens, of at least 32 bytes. Without one, every player is a guest, and
	// only this machine is served.
	Secret []byte
	// Guests lets in players without a token even though there is a Secret.
	Guests bool
	// Origins are the other sites whose pages may connect, such as "game.example.com" or "*.example.com".
	Origins []string
	// Log is [slog.Default] unless set.
	Log *slog.Logger

	// Connections is how many may be open at once: 10,000 unless set.
	Connections int
	// Rate is how many requests a player may make in a second: 30 unless set. Bursts of three seconds' worth pass.
	Rate int
	// Expiry is how long an invitation waits, and then each side's first move: a day unless set.
	Expiry time.Duration
}

// The limits that are the same on every server.
const (
	maxMessageBytes       = 16 << 10
	maxStudioMessageBytes = 1 << 20
	maxDevices            = 8
	maxOpenDuels          = 50
	maxUnsentReplies      = 128
	guestsASecond         = 20
	// patience is how long a client may take to open, or to accept a reply or a ping.
	patience = 10 * time.Second
)

// A Server is an [http.Handler] with the page at "/", the protocol at "/play" and a health check at "/health".
// Make one with [New].
type Server struct {
	config Config
	world  *world
	db     *database
	clock  clock
	tokens tokens
	routes *http.ServeMux
	// name tells this server's writes from those of others.
	name string

	connections atomic.Int64
	newGuests   *rate.Limiter
	lobby       lobby

	life context.Context
	stop context.CancelFunc
	// closing guards work against additions while Close waits for it.
	closing sync.RWMutex
	work    sync.WaitGroup
}

// New checks the settings, brings the database's tables up to date, and begins to keep the time.
func New(ctx context.Context, config Config) (*Server, error) {
	switch {
	case config.DB == nil:
		return nil, errors.New("the server needs a DB")
	case len(config.Secret) > 0 && len(config.Secret) < shortestSecret:
		return nil, fmt.Errorf("the secret has %d bytes, and needs at least %d so that it cannot be guessed", len(config.Secret), shortestSecret)
	case config.Connections < 0 || config.Rate < 0 || config.Expiry < 0:
		return nil, errors.New("a limit is negative")
	}
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Connections, config.Rate, config.Expiry = cmp.Or(config.Connections, 10_000), cmp.Or(config.Rate, 30), cmp.Or(config.Expiry, 24*time.Hour)
	s := &Server{config: config, name: rand.Text()[:12], routes: http.NewServeMux(), newGuests: rate.NewLimiter(guestsASecond, 10*guestsASecond)}
	s.lobby.players, s.lobby.watchers = map[PlayerID]*player{}, map[DuelCode]map[*player]bool{}
	var err error
	if s.world, err = newWorld(config); err != nil {
		return nil, fmt.Errorf("the settings: %w", err)
	}
	if s.db, err = openDatabase(ctx, config.DB); err != nil {
		return nil, fmt.Errorf("the database: %w", err)
	}
	s.clock.db = s.db
	if s.tokens, err = newTokens(ctx, config, s.db); err == nil {
		err = s.clock.beat(ctx)
	}
	if err != nil {
		s.db.close()
		return nil, fmt.Errorf("the database: %w", err)
	}
	s.routes.HandleFunc("GET /play", s.serveSocket)
	s.routes.HandleFunc("POST /play", s.servePost)
	s.routes.HandleFunc("GET /health", s.serveHealth)
	s.routes.HandleFunc("GET /", servePage)
	s.life, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.work.Go(func() { s.repeat("keep the time", beatInterval, s.clock.beat) })
	s.work.Go(s.followOthers)
	s.work.Go(s.meetDeadlines)
	return s, nil
}

// Close lets the requests in hand finish, and tells the clients to reconnect. It leaves the DB open.
func (s *Server) Close() {
	s.closing.Lock()
	s.stop()
	s.closing.Unlock()
	s.work.Wait()
	s.db.close()
}

// begin reports whether the server still takes work. If so, Close waits for s.work.Done.
func (s *Server) begin() bool {
	s.closing.RLock()
	defer s.closing.RUnlock()
	if s.life.Err() == nil {
		s.work.Add(1)
	}
	return s.life.Err() == nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	// The name counts too, since a stranger's page can have its own name lead here.
	case len(s.config.Secret) == 0 && (!IsLoopback(r.RemoteAddr) || !IsLoopback(r.Host)):
		http.Error(w, "Without a secret, this server serves only its own machine.", http.StatusForbidden)
	case !s.begin():
		http.Error(w, "The server is shutting down.", http.StatusServiceUnavailable)
	default:
		defer s.work.Done()
		s.routes.ServeHTTP(w, r)
	}
}

// IsLoopback reports whether an address such as "localhost:8080" is this machine's own.
func IsLoopback(address string) bool {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = (&url.URL{Host: address}).Hostname()
	}
	ip, _ := netip.ParseAddr(host)
	return host == "localhost" || ip.Unmap().IsLoopback()
}

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), databasePatience)
	defer cancel()
	w.Header().Set("Cache-Control", "no-store")
	if err := s.db.scan(ctx, `SELECT version FROM intermezzo_schema`, nil, new(int)); err != nil {
		http.Error(w, "The database does not answer.", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
