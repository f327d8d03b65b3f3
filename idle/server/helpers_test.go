package server_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"
	"github.com/google/go-cmp/cmp"
	_ "modernc.org/sqlite"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/wire"
)

const secret = "a secret for tests, of 32 bytes or more"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("still waiting for ", what)
		}
	}
}

// A rig is one server on loopback.
type rig struct {
	t      *testing.T
	url    string
	config server.Config
	log    *logBuffer
	stop   func()
}

type logBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(line)
}

func (b *logBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

func newDB(t *testing.T) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "test.db")+"?_pragma=synchronous(OFF)")
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func newRig(t *testing.T, changes ...func(*server.Config)) *rig {
	t.Parallel()
	config := server.Config{DB: newDB(t), Secret: []byte(secret), Rate: 100_000}
	for _, change := range changes {
		change(&config)
	}
	return start(t, config)
}

func withSettings(text string) func(*server.Config) {
	return func(c *server.Config) { c.Settings = []byte(text) }
}

// withTavern adds keys to the example's settings.
func withTavern(t *testing.T, keys string) func(*server.Config) {
	text, err := os.ReadFile("../../examples/tavern/tavern.json")
	must(t, err)
	return withSettings(strings.TrimSuffix(strings.TrimSpace(string(text)), "}") + keys + "}")
}

func start(t *testing.T, config server.Config) *rig {
	r := &rig{t: t, log: &logBuffer{}}
	config.Log = slog.New(slog.NewJSONHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s, err := server.New(t.Context(), config)
	must(t, err)
	web := httptest.NewServer(s)
	r.url, r.config, r.stop = web.URL, config, sync.OnceFunc(func() {
		s.Close()
		web.Close()
	})
	t.Cleanup(func() {
		if r.stop(); t.Failed() {
			t.Log(r.log)
		}
	})
	return r
}

// another starts a server on the same database.
func (r *rig) another() *rig { return start(r.t, r.config) }

func (r *rig) restarted() *rig {
	r.stop()
	return r.another()
}

func sign(claims jwt.MapClaims) string {
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(secret))
	return token
}

func tokenOf(player string) string {
	return sign(jwt.MapClaims{"sub": player, "name": strings.ToUpper(player[:1]) + player[1:], "exp": time.Now().Add(time.Hour).Unix()})
}

var studioToken = sign(jwt.MapClaims{"sub": "back end", "role": "studio", "exp": time.Now().Add(time.Hour).Unix()})

func (r *rig) post(token, request string) (status int, reply server.Reply) {
	r.t.Helper()
	post, err := http.NewRequestWithContext(r.t.Context(), http.MethodPost, r.url+"/play", strings.NewReader(request))
	must(r.t, err)
	post.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(post)
	must(r.t, err)
	body, err := io.ReadAll(response.Body)
	must(r.t, err)
	must(r.t, response.Body.Close())
	must(r.t, json.Unmarshal(body, &reply))
	return response.StatusCode, reply
}

// studio posts a request that must succeed.
func (r *rig) studio(format string, args ...any) server.Reply {
	r.t.Helper()
	_, reply := r.post(studioToken, fmt.Sprintf(format, args...))
	if reply.Error != nil {
		r.t.Fatalf(format+": %v", append(args, reply.Error)...)
	}
	return reply
}

// gold adds up what is unpaid.
func (r *rig) gold() map[server.PlayerID]int64 {
	r.t.Helper()
	sums := map[server.PlayerID]int64{}
	for _, payout := range r.studio(`{"op":"payouts"}`).Payouts {
		sums[payout.Player] += payout.Reward["gold"]
	}
	return sums
}

// A device is one connection, and all that it has been told. Its test fails if that is ever a secret.
type device struct {
	t        *testing.T
	socket   *websocket.Conn
	messages chan []byte
	opened   server.Reply
	view     challenge.View
	duel     server.Duel
	status   wire.Status
	events   []challenge.Event
}

func (r *rig) dial() *device {
	r.t.Helper()
	socket, _, err := websocket.Dial(r.t.Context(), r.url+"/play", nil)
	must(r.t, err)
	socket.SetReadLimit(-1)
	d := &device{t: r.t, socket: socket, messages: make(chan []byte, 10_000)}
	go func() {
		defer close(d.messages)
		for {
			_, message, err := socket.Read(context.Background())
			if err != nil {
				return
			}
			d.messages <- message
		}
	}()
	r.t.Cleanup(d.leave)
	return d
}

func (d *device) leave() { _ = d.socket.CloseNow() }

func (r *rig) open(player string) *device {
	r.t.Helper()
	d := r.dial()
	d.opened = d.do(`{"op":"open","token":%q}`, tokenOf(player))
	return d
}

func (d *device) next(awaited string) (reply server.Reply) {
	d.t.Helper()
	var message []byte
	select {
	case message = <-d.messages:
	case <-time.After(time.Minute):
	}
	if message == nil {
		d.t.Fatalf("the server did not send %s; the view is %+v", awaited, d.view.Play)
	}
	for _, key := range []string{"seed", "save", "record", "setup", "memory", "nextMemory", "data", "puzzles"} {
		if bytes.Contains(message, []byte(`"`+key+`":`)) && (key != "setup" || !bytes.Contains(message, []byte(`"options"`))) {
			d.t.Fatalf("a player was sent %q in %s", key, message)
		}
	}
	must(d.t, json.Unmarshal(message, &reply))
	if reply.View != nil {
		d.view, d.duel = challenge.View{}, server.Duel{}
		must(d.t, json.Unmarshal(reply.View, &d.view))
	}
	if reply.Duel != nil {
		d.duel = *reply.Duel
	}
	if reply.Status != nil {
		d.status = *reply.Status
	}
	d.events = append(d.events, reply.Events...)
	return reply
}

func (d *device) ask(format string, args ...any) server.Reply {
	d.t.Helper()
	request := fmt.Sprintf(format, args...)
	must(d.t, d.socket.Write(d.t.Context(), websocket.MessageText, []byte(request)))
	for {
		if reply := d.next("an answer to " + request[:min(len(request), 100)]); !reply.Push {
			return reply
		}
	}
}

func (d *device) do(format string, args ...any) server.Reply {
	d.t.Helper()
	reply := d.ask(format, args...)
	if reply.Error != nil {
		d.t.Fatalf(format+": %v", append(args, reply.Error)...)
	}
	return reply
}

func (d *device) refused(code wire.Code, format string, args ...any) {
	d.t.Helper()
	if reply := d.ask(format, args...); reply.Error == nil || reply.Error.Code != code {
		d.t.Fatalf("%.200s: got %+v, want %s", fmt.Sprintf(format, args...), reply.Error, code)
	}
}

func typed(text string) string {
	return fmt.Sprintf(`{"op":"input","input":{"control":"type","text":%q}}`, text)
}

func (d *device) play(text string) { d.t.Helper(); d.do("%s", typed(text)) }

func (d *device) press(control challenge.Control) {
	d.t.Helper()
	d.do(`{"op":"input","input":{"control":%q}}`, control)
}

// until reads pushes, and asks for nothing.
func (d *device) until(what string, done func() bool) {
	d.t.Helper()
	for !done() {
		d.next(what)
	}
}

func (d *device) untilState(state server.DuelState) {
	d.t.Helper()
	d.until(string(state), func() bool { return d.duel.State == state })
}

func (d *device) heard(kind challenge.EventKind) (events []challenge.Event) {
	for _, event := range d.events {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}

func (d *device) moves() (texts []string) {
	for _, move := range d.view.Play.Moves {
		texts = append(texts, move.Text)
	}
	return texts
}

// alternate has each move wait for the push that gives its player the turn.
func alternate(first, second *device, moves ...string) {
	first.t.Helper()
	for _, move := range moves {
		first.until("the turn", func() bool { return first.duel.YourTurn })
		first.play(move)
		first, second = second, first
	}
}

var foolsMate = []string{"f3", "e5", "g4", "Qh4"}

// stakedDuel seats Ann as White here, and Bob on a server that may be another.
func (r *rig) stakedDuel(other *rig, clock string) (ann, bob *device) {
	r.t.Helper()
	ann, bob = r.open("ann"), other.open("bob")
	code := r.studio(`{"op":"invite","player":"ann","name":"Ann","opponent":"bob","game":"chess","options":{"color":"white","clock":%q},
		"stakes":{"win":{"gold":50},"draw":{"gold":1},"loss":{"gold":-50}}}`, clock).Code
	bob.do(`{"op":"join","code":%q}`, code)
	ann.untilState(server.Playing)
	return ann, bob
}
