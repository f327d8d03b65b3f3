package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/intermezzo/intermezzo/idle/wire"
)

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	defer s.connections.Add(-1)
	if s.connections.Add(1) > int64(s.config.Connections) {
		w.Header().Set("Retry-After", "5")
		http.Error(w, "The server has as many connections as it takes.", http.StatusServiceUnavailable)
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: s.config.Origins})
	if err != nil {
		return // it has answered with the cause
	}
	socket.SetReadLimit(-1) // next has a limit, and a clearer refusal
	c := &connection{socket: socket}
	c.keepPinging()
	defer c.end()
	defer context.AfterFunc(s.life, func() { c.close(websocket.StatusServiceRestart, "the server is shutting down") })()
	s.converse(c)
}

func (s *Server) converse(c *connection) {
	who, p := s.admit(c)
	if p == nil {
		return
	}
	defer s.release(p)
	defer p.detach(c)
	defer time.AfterFunc(time.Until(who.ExpiresAt.Time), func() { c.dismiss(&request{unasked: true}, errExpired) }).Stop()
	s.config.Log.Debug("connected", "player", p.id)
	defer s.config.Log.Debug("disconnected", "player", p.id)
	limit := maxMessageBytes
	if who.isStudio() {
		limit = maxStudioMessageBytes
	}
	for {
		r, err := c.next(context.Background(), limit)
		if errors.Is(err, errGone) {
			return
		}
		if r.from = who; err == nil {
			err = r.authorize()
		}
		if !who.isStudio() && !p.mayAsk(r) {
			err = s.errTooFast()
			time.Sleep(time.Millisecond) // a flood of refusals is work too
		}
		if err != nil {
			r.refuse(err)
		} else {
			s.carryOut(r)
		}
	}
}

func (s *Server) errTooFast() error {
	return refusal(TooMany, "a player may make %d requests a second", s.config.Rate)
}

// admit waits for "open", and answers it. It returns the player, held, unless the client is turned away.
func (s *Server) admit(c *connection) (caller, *player) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	r, err := c.next(ctx, maxMessageBytes)
	if errors.Is(err, errGone) {
		return caller{}, nil
	}
	var o opening
	if err == nil {
		o, err = s.identify(r)
	}
	if err == nil {
		p := s.hold(r.from.id())
		if err = p.attach(c, r, o); err == nil {
			return r.from, p
		}
		s.release(p)
	}
	s.config.Log.Debug("refused a connection", "code", wire.Describe(err, nil).Code)
	c.dismiss(r, err)
	return caller{}, nil
}

// An opening is what a connection begins with.
type opening struct{ language, guestToken string }

// identify sets whom an "open" is from.
func (s *Server) identify(r *request) (o opening, err error) {
	if r.Op != "open" {
		return o, refusal("not-open", `the first request must be "open"`)
	}
	open, err := wire.Decode[openRequest](r.body)
	switch {
	case err != nil && wire.Describe(err, nil).Code == "unknown-key", r.Player != "":
		return o, refusal(Forbidden, `"open" takes a "token", a "language" and a guest's "name"; the server has the settings and the save`)
	case err != nil:
		return o, err
	case open.Token != "" || !s.tokens.guests:
		if r.from, err = s.tokens.check(open.Token); err != nil || r.from.Role != guestRole {
			return opening{language: open.Language}, err
		}
	case !s.newGuests.Allow():
		return o, refusal(TooMany, "the server takes %d new guests a second", guestsASecond)
	}
	r.from, o.guestToken = s.tokens.forGuest(r.from.id())
	r.from.Name, o.language = open.Name, open.Language
	return o, nil
}
