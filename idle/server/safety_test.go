package server_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"

	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/wire"
)

func TestAPlayerMayMakeOnlyTheListedRequests(t *testing.T) {
	r := newRig(t)
	ann := r.open("ann")
	ann.do(`{"op":"start","game":"puzzle"}`)
	allowed := " open input start suspend resume past review language view actions profile say games export history "
	for op := range wire.Requests() {
		if !strings.Contains(allowed, " "+string(op)+" ") {
			ann.refused(server.Forbidden, `{"op":%q}`, op)
		}
	}
	for _, key := range []string{
		`"seed":"7"`, `"Seed":"7"`, `"stakes":{}`, `"rating":100`, `"id":"x"`, `"practice":true`, `"assistance":"hints"`, `"ticket":{}`, `"player":"bob"`,
		`"options":{"fen":"7k/8/6K1/8/8/8/8/R7 w - -"}`, `"options":{"clock":"1000+0"}`, `"OP":"summon"`,
	} {
		ann.refused(server.Forbidden, `{"op":"start","game":"chess",%s}`, key)
	}
	for _, key := range []string{`"stakes":{"win":{"gold":1}}`, `"opponent":"bob"`, `"name":"Bob"`, `"options":{"fen":"x"}`, `"options":{"black":"Bob"}`} {
		ann.refused(server.Forbidden, `{"op":"invite","game":"chess",%s}`, key)
	}
	ann.refused(server.Forbidden, `{"op":"payouts"}`)
	ann.refused(server.Forbidden, `{"op":"view","op":"record"}`)
	ann.refused(server.Forbidden, `{"op":"language","words":{}}`)
	ann.refused("unknown-op", `{"op":"dance"}`)
	ann.refused("already-open", `{"op":"open"}`)
	ann.refused("wrong-type", `{"op":"view","request":1}`)
	ann.refused(wire.BadJSON, `null`)
	r.dial().refused(server.Forbidden, `{"op":"open","token":%q,"save":"{}"}`, tokenOf("ann"))
	r.dial().refused("not-open", `{"op":"view"}`)

	ann.do(`{"op":"games"}`) // a device looks for secrets in all that it is sent
	ann.do(`{"op":"start","game":"daily-puzzle"}`)
	ann.press("resign")
	past := ann.do(`{"op":"history"}`).History[0].Ticket.ID
	r.open("bob").refused("bad-input", `{"op":"past","id":%q}`, past)
	status, _ := r.post(tokenOf("ann"), `{"op":"view"}`)
	equal(t, "a player's post", status, http.StatusForbidden)
}

func TestTokens(t *testing.T) {
	r := newRig(t)
	soon := time.Now().Add(time.Hour).Unix()
	signed := func(method jwt.SigningMethod, key any) string {
		token, err := jwt.NewWithClaims(method, jwt.MapClaims{"sub": "ann", "exp": soon}).SignedString(key)
		must(t, err)
		return token
	}
	bad := []string{
		"", "no token at all", signed(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType), signed(jwt.SigningMethodHS512, []byte(secret)),
		signed(jwt.SigningMethodHS256, []byte("another key")), sign(jwt.MapClaims{"sub": "ann"}), sign(jwt.MapClaims{"sub": "ann", "exp": 1}),
		sign(jwt.MapClaims{"exp": soon}), sign(jwt.MapClaims{"sub": "a\x00", "exp": soon}), sign(jwt.MapClaims{"sub": "ann", "exp": soon, "role": "guest"}),
	}
	for _, token := range bad {
		r.dial().refused(server.Unauthorized, `{"op":"open","token":%q}`, token)
		status, _ := r.post(token, `{"op":"payouts"}`)
		equal(t, "the status", status, http.StatusUnauthorized)
	}
	brief := r.dial()
	brief.do(`{"op":"open","token":%q}`, sign(jwt.MapClaims{"sub": "ann", "exp": time.Now().Add(3 * time.Second).Unix()}))
	equal(t, "what ends the connection", brief.next("the expiry").Error.Code, server.Unauthorized)
	if log := r.log.String(); strings.Contains(log, "eyJ") || strings.Contains(log, bad[1]) || !strings.Contains(log, `"code":"unauthorized"`) {
		t.Error("the log is ", log)
	}
}

func TestWithoutASecretThereAreGuestsOfThisMachine(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Secret = nil })
	guest := r.dial()
	token := guest.do(`{"op":"open","name":"<b>\u001b[2J%s"}`, strings.Repeat("é", 50)).Token
	code := guest.do(`{"op":"invite","game":"chess"}`).Code
	equal(t, "the name", guest.view.Play.Bottom.Name, "<b>\ufffd[2J"+strings.Repeat("é", 33))
	equal(t, "the letters of a code", len(code), 26)
	r = r.restarted()
	equal(t, "the duel after a restart", r.dial().do(`{"op":"open","token":%q}`, token).Duel.Code, code)
	r.dial().refused(server.Unauthorized, `{"op":"open","token":%q}`, studioToken)

	s, err := server.New(t.Context(), r.config)
	must(t, err)
	defer s.Close()
	for from, want := range map[[2]string]int{
		{"127.0.0.1:1", "localhost:80"}: http.StatusOK, {"[::1]:1", "[::1]"}: http.StatusOK,
		{"192.0.2.1:1", "localhost"}: http.StatusForbidden, {"127.0.0.1:1", "example.com"}: http.StatusForbidden,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/health", nil), httptest.NewRecorder()
		request.RemoteAddr, request.Host = from[0], from[1]
		s.ServeHTTP(response, request)
		equal(t, fmt.Sprint(from), response.Code, want)
	}
}

func (r *rig) handshake(origin string) int {
	socket, response, _ := websocket.Dial(r.t.Context(), r.url+"/play", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
	if socket != nil {
		_ = socket.CloseNow()
	}
	return response.StatusCode
}

func TestOrigins(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Origins = []string{"game.example.com"} })
	for origin, want := range map[string]int{r.url: 101, "https://game.example.com": 101, "https://other.example.com": 403, "null": 403} {
		equal(t, origin, r.handshake(origin), want)
	}
}

func TestLimits(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Connections = 10 })
	ann := r.open("ann")
	for range 50 {
		ann.do(`{"op":"invite","game":"microchess"}`)
	}
	ann.refused(server.TooMany, `{"op":"invite","game":"microchess"}`)
	for range 7 {
		r.open("ann")
	}
	r.dial().refused(server.TooMany, `{"op":"open","token":%q}`, tokenOf("ann"))
	ann.refused(wire.TooLarge, "%s", typed(strings.Repeat("e", 17<<10)))

	r.config.Connections, r.config.Rate = 1, 1
	r = r.another()
	bob, refused := r.open("bob"), 0
	equal(t, "one connection too many", r.handshake(r.url), http.StatusServiceUnavailable)
	for range 60 {
		if reply := bob.ask(`{"op":"actions"}`); reply.Error != nil && reply.Error.Code == server.TooMany {
			refused++
		}
	}
	if refused == 0 || refused > 41 {
		t.Errorf("%d of 60 requests were refused", refused)
	}
}

func TestAClientThatDoesNotReadHoldsUpNobody(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "3d")
	deaf, _, err := websocket.Dial(t.Context(), r.url+"/play", nil)
	must(t, err)
	defer func() { _ = deaf.CloseNow() }()
	must(t, deaf.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"op":"open","token":%q}`, tokenOf("ann"))))
	const sent = 5000 // far more than the sockets hold
	for range sent {
		_ = deaf.Write(t.Context(), websocket.MessageText, []byte(`{"op":"view"}`))
	}
	alternate(ann, bob, foolsMate...)
	ann.untilState(server.Over)
	await(t, "the end of its connection", func() bool { return strings.Contains(r.log.String(), `"disconnected"`) })
}

func TestAFailedWriteIsNotAcknowledged(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "5+0")
	alternate(ann, bob, foolsMate[:3]...)
	run := func(query string) {
		_, err := r.config.DB.ExecContext(t.Context(), `PRAGMA busy_timeout = 5000; `+query)
		must(t, err)
	}
	run(`CREATE TRIGGER broken BEFORE INSERT ON intermezzo_payouts WHEN new.player = 'bob' BEGIN SELECT raise(ABORT, 'the disk is full'); END`)
	const mate = `{"op":"input","request":"mate","input":{"control":"type","text":"Qh4"}}`
	bob.refused(server.Unavailable, mate)
	ann.do(`{"op":"view"}`)
	equal(t, "the moves, payouts and ends", []int{len(ann.moves()), len(r.gold()), len(bob.heard("end"))}, []int{3, 0, 0})
	run(`DROP TRIGGER broken`)
	bob.do(mate)
	equal(t, "the payouts", r.gold(), gold{"ann": -50, "bob": 50})
}

func TestWhatCannotServeIsRefusedAtTheStart(t *testing.T) {
	r := newRig(t)
	try := func(want string, change func(*server.Config)) {
		config := r.config
		change(&config)
		if _, err := server.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	try("at least 32", func(c *server.Config) { c.Secret = []byte("short") })
	try("games[0]", withSettings(`{"games": ["go"]}`))
	try("transient", withSettings(`{"transient": true}`))
	_, err := r.config.DB.ExecContext(t.Context(), `PRAGMA busy_timeout = 5000; UPDATE intermezzo_schema SET version = 99`)
	must(t, err)
	try("run a newer one", func(*server.Config) {})
}

func TestThePageHasNoWebAssembly(t *testing.T) {
	r := newRig(t)
	for name, want := range map[string]int{"/": 200, "/health": 200, "/intermezzo-game.js": 200, "/remote.js": 200, "/intermezzo.wasm": 404, "/go.js": 404} {
		response, err := http.Get(r.url + name)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		equal(t, name, response.StatusCode, want)
		equal(t, name+" is whole", name != "/" || strings.HasSuffix(string(body), "</html>\n"), true)
	}
}
