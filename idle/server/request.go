package server

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// A permission says who may make a request. What is not listed, nobody may.
type permission struct {
	// player lets a player make it, with these keys and no others. The studio may use all of its keys.
	player  bool
	allowed []string
	// reads says that it changes nothing, so that it is simply answered again if it comes again.
	reads bool
	// weight is what it counts for towards a player's rate, beyond the one of every request.
	weight int
}

func forPlayers(keys ...string) permission { return permission{player: true, allowed: keys} }

func (p permission) reading(weight int) permission {
	p.reads, p.weight = true, weight
	return p
}

var permissions = map[wire.Op]permission{
	"input":    forPlayers("input"),
	"start":    forPlayers("game", "tier", "options"),
	"suspend":  forPlayers(),
	"resume":   forPlayers("game"),
	"past":     forPlayers("id"),
	"review":   forPlayers("id"),
	"language": forPlayers("language"),
	"invite":   {player: true, allowed: []string{"game", "options"}, weight: 4},
	"join":     forPlayers("code"),
	"watch":    forPlayers("code"),
	"rematch":  forPlayers(),

	"view":    forPlayers().reading(0),
	"actions": forPlayers().reading(0),
	"profile": forPlayers().reading(0),
	"say":     forPlayers("messages").reading(1),
	"games":   forPlayers().reading(2),
	"duels":   forPlayers().reading(2),
	"export":  forPlayers("id").reading(2),
	"history": forPlayers("game").reading(14),

	"advance": {}, "summon": {}, "grant": {}, "lock": {}, "unlock": {}, "rank": {}, "busy": {}, "ticket": {}, "paid": {},
	"payouts": {reads: true}, "record": {reads: true}, "verify": {reads: true},
}

// duelOptions are those that a player may choose for an invitation.
var duelOptions = []challenge.OptionID{"variant", "clock", "color"}

// A request is one message, with who sent it and where the reply goes.
type request struct {
	Envelope
	permission
	from  caller
	reply func([]byte)
	// device is the connection that it came by, if any.
	device *connection
	// unasked stands for a request where there was none, so that the reply is a push.
	unasked bool
	// keys are all but those of the envelope, and body is the same with the op, as package wire reads it.
	keys map[string]json.RawMessage
	body []byte
}

// readRequest returns a request even with an error, so that the refusal has its ID.
func readRequest(message []byte) (*request, error) {
	r := &request{}
	if !utf8.Valid(message) || json.Unmarshal(message, &r.keys) != nil || r.keys == nil {
		return r, refusal(wire.BadJSON, "the request is not a JSON object in UTF-8")
	}
	var err error
	take := func(key string) (text string) {
		if value, given := r.keys[key]; given && json.Unmarshal(value, &text) != nil {
			err = refusal("wrong-type", "%s: write it as a string", key)
		}
		return text
	}
	r.Envelope = Envelope{Op: wire.Op(take("op")), Request: take("request"), Player: PlayerID(take("player"))}
	if len(r.Request) > longestID || r.keys["player"] != nil && !isID(r.Player) {
		r.Request, err = "", fmt.Errorf(`%w: "request" and "player" take 1 to %d bytes`, challenge.ErrBadInput, longestID)
	}
	delete(r.keys, "request")
	delete(r.keys, "player")
	r.body, _ = json.Marshal(r.keys) // it has just been read
	delete(r.keys, "op")
	return r, err
}

// authorize checks the op and its keys against the permissions.
func (r *request) authorize() error {
	var known bool
	r.permission, known = permissions[r.Op]
	switch {
	case r.Op == "open":
		return refusal("already-open", `"open" comes first on a WebSocket, and only there`)
	case !known:
		for op := range wire.Requests() {
			if op == r.Op {
				return refusal(Forbidden, "%q is the server's own business", op)
			}
		}
		return refusal("unknown-op", "there is no op %.40q", r.Op)
	case r.from.isStudio():
		return nil
	case !r.player:
		return refusal(Forbidden, "only the studio may send %q", r.Op)
	case r.Player != "":
		return refusal(Forbidden, `only the studio may name a "player"`)
	}
	for key := range r.keys {
		if !slices.Contains(r.allowed, key) {
			return refusal(Forbidden, "a player's %q cannot have %.40q", r.Op, key)
		}
	}
	return nil
}

// mark is the same only if the same caller sends the same request again. It is empty for one that need not be remembered.
func (r *request) mark() string {
	if r.Request == "" || r.reads {
		return ""
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %s", r.from.Subject, r.Player, r.Request, r.body))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// text returns the value of a key if it is a string. Any other is left for the op to refuse.
func (r *request) text(key string) (value string) {
	_ = json.Unmarshal(r.keys[key], &value)
	return value
}

func (r *request) answer(reply Reply) {
	reply.Request, reply.Push = r.Request, r.unasked
	r.reply(reply.encode())
}

func (r *request) refuse(err error) {
	r.answer(Reply{Reply: wire.Reply{Error: wire.Describe(err, nil)}})
}

// A failure is the server's own, as when the database is down. Any other error refuses a request.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func isFailure(err error) bool {
	_, is := errors.AsType[failure](err)
	return is
}

var errUnavailable = refusal(Unavailable, "the server cannot save just now; send the request again, with the same ID")
