// Package wire puts an [idle.Host] behind JSON, for games in other languages.
//
// One request brings one reply, and both are JSON objects. The caller keeps the save and may pay the
// rewards. A [Server] is given its games, and knows the rules of none.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// Protocol is the number in every reply. It changes only if a request that worked would no longer.
const Protocol = 1

// Release is the version of Intermezzo, which every package of it takes from here.
const Release = "0.3.0"

// MaxRequestBytes is the size of the largest request.
const MaxRequestBytes = 32 << 20

// Config says what a [Server] can offer. Only Games is required.
type Config struct {
	Games []Game
	// Language returns the translator for a tag, or nil for English.
	Language func(tag string) challenge.Translator
	// Catalog reads a PO file that the caller sends.
	Catalog func(text string) (challenge.Translator, error)
	// Defaults are the text of a settings file. Its keys apply where "open" leaves them out.
	Defaults []byte
}

// A Server is one player's host, from its "open" request on. Make one with [New]. Like a host, it is
// not safe for concurrent use.
type Server struct {
	config Config
	host   *idle.Host
	games  []challenge.Definition
	store  idle.MemoryStore
	// ledger is the caller's economy, if the caller has one.
	ledger *ledger
	told   told
	watch  func(elapsed time.Duration, events []challenge.Event)
	// held are the events of [Server.Advance], which wait for the next reply.
	held []challenge.Event
}

// New returns a server that waits for its "open" request.
func New(config Config) *Server { return &Server{config: config} }

// Host returns the host, or nil before it is open. It is for a front end in the same program, such as
// one that draws pixels. What that does to the host is reported in the next reply.
func (s *Server) Host() *idle.Host { return s.host }

// Save returns the save as the last reply knew it, for such a front end to keep. It must not be changed.
func (s *Server) Save() []byte { return s.store.Data }

// Watch tells such a front end, after each request, how much time it let pass and what happened.
func (s *Server) Watch(watch func(elapsed time.Duration, events []challenge.Event)) { s.watch = watch }

// Advance lets time pass without a request, and allocates nothing in a quiet frame. It reports whether the next reply
// will have news: events, a view or a save. The host must be open.
func (s *Server) Advance(elapsed time.Duration) (news bool) {
	events := s.host.Advance(elapsed)
	if s.held = append(s.held, events...); s.watch != nil {
		s.watch(elapsed, events)
	}
	return len(s.held) > 0 || s.told.stale || s.told.revision != s.host.Revision()
}

// Exchange answers one request. It never fails and never panics: what goes wrong is in the reply.
func (s *Server) Exchange(request []byte) (reply []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			s.told = told{stale: true} // the lost reply may have held a save
			reply = Refuse(Internal, fmt.Sprint(cause))
		}
	}()
	op, err := s.config.decodeRequest(request)
	if err == nil {
		err = s.admit(op)
	}
	r := Reply{Protocol: Protocol}
	if err == nil {
		err = op.carryOut(s, &r)
	}
	watched := len(s.held)
	if r.Events, s.held = append(s.held, r.Events...), nil; s.host != nil {
		s.addChanges(&r)
	}
	if s.watch != nil {
		s.watch(r.elapsed, r.Events[watched:])
	}
	if err != nil {
		r.Error = s.describe(err)
	}
	return encode(r)
}

func (s *Server) admit(op operation) error {
	switch _, opens := op.(*openRequest); {
	case opens && s.host != nil:
		return refusal(alreadyOpen, "the host is open already; take a new handle for another")
	case !opens && s.host == nil:
		return refusal(notOpen, `the first request must be "open"`)
	}
	return nil
}

// Refuse returns the reply for a request that never reached a server, as with an unknown handle.
func Refuse(code Code, message string) []byte {
	return encode(Reply{Protocol: Protocol, Error: &Error{Code: code, Message: message}})
}

func encode(r Reply) []byte {
	save := r.Save
	r.Save = ""
	data, err := json.Marshal(r)
	if err != nil {
		return Refuse(Internal, err.Error())
	}
	if save == "" {
		return data
	}
	return fmt.Appendf(bytes.TrimSuffix(data, []byte("}")), `,"save":%s}`, quoteSave(save))
}

// quoteSave is several times as fast as the general way. A save that a host has just written is JSON on
// one line, so little in it needs escaping. Any other has come from the caller, and may hold anything.
func quoteSave(save string) string {
	line, isOneLine := strings.CutSuffix(save, "\n")
	if !isOneLine || strings.Contains(line, "\n") || strings.Contains(line, "\r") || strings.Contains(line, "\t") {
		quoted, _ := json.Marshal(save) // a string always can be
		return string(quoted)
	}
	return `"` + strings.ReplaceAll(strings.ReplaceAll(line, `\`, `\\`), `"`, `\"`) + `\n"`
}
