package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// pingInterval finds a client that has vanished, and keeps a proxy from closing a quiet connection.
const pingInterval = 30 * time.Second

// A connection is one device. Replies wait in its outbox, so that a slow one holds up nobody.
type connection struct {
	socket *websocket.Conn
	// outbox ends with nil.
	outbox   chan []byte
	overflow sync.Once
}

func (c *connection) send(reply []byte) {
	select {
	case c.outbox <- reply:
	default:
		c.overflow.Do(func() { go c.drop() }) // it would not read why
	}
}

func (c *connection) close(status websocket.StatusCode, why string) {
	_ = c.socket.Close(status, why) // it is closed either way
}

func (c *connection) drop() { _ = c.socket.CloseNow() } // it may be closed already

// dismiss sends a last refusal, and then closes.
func (c *connection) dismiss(r *request, why error) {
	r.reply = c.send
	r.refuse(why)
	c.send(nil)
}

// writeReplies runs until the outbox ends, the client is gone, or the server closes.
func (c *connection) writeReplies(life context.Context, read <-chan struct{}) {
	defer c.drop()
	pings := time.NewTicker(pingInterval)
	defer pings.Stop()
	for {
		select {
		case reply := <-c.outbox:
			if reply == nil {
				c.close(websocket.StatusPolicyViolation, "refused")
				return
			}
			ctx, cancel := context.WithTimeout(context.Background(), patience)
			err := c.socket.Write(ctx, websocket.MessageText, reply)
			if cancel(); err != nil {
				return
			}
		case <-pings.C:
			go c.ping()
		case <-life.Done():
			c.close(websocket.StatusServiceRestart, "the server is shutting down")
			return
		case <-read:
			if read = nil; len(c.outbox) == 0 {
				return
			}
			c.send(nil)
		}
	}
}

func (c *connection) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if c.socket.Ping(ctx) != nil {
		c.drop()
	}
}

var errGone = errors.New("the connection has ended")

// next waits for a request. One that cannot be read comes with its refusal.
func (c *connection) next(ctx context.Context, limit int) (*request, error) {
	_, reader, err := c.socket.Reader(ctx)
	var message []byte
	if err == nil {
		message, err = io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	}
	if len(message) > limit {
		c.dismiss(&request{}, errTooLarge(limit))
	}
	if err != nil || len(message) > limit {
		return nil, errGone
	}
	r, err := readRequest(message)
	r.reply, r.device = c.send, c
	return r, err
}

func errTooLarge(limit int) error {
	return refusal(wire.TooLarge, "the request is larger than %d KiB", limit>>10)
}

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
	c, read := &connection{socket: socket, outbox: make(chan []byte, maxUnsentReplies)}, make(chan struct{})
	var writing sync.WaitGroup
	writing.Go(func() { c.writeReplies(s.life, read) })
	defer writing.Wait()
	defer close(read)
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

// servePost takes one of the studio's requests without a WebSocket.
func (s *Server) servePost(w http.ResponseWriter, post *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	r, status, err := s.readPost(w, post)
	var reply []byte
	r.reply = func(data []byte) { reply = data }
	if err != nil {
		w.WriteHeader(status)
		r.refuse(err)
	} else {
		s.carryOut(r)
	}
	fmt.Fprintf(w, "%s\n", reply)
}

func (s *Server) readPost(w http.ResponseWriter, post *http.Request) (r *request, status int, err error) {
	who, err := s.tokens.check(strings.TrimPrefix(post.Header.Get("Authorization"), "Bearer "))
	if err != nil {
		return &request{}, http.StatusUnauthorized, err
	}
	if !who.isStudio() {
		return &request{}, http.StatusForbidden, refusal(Forbidden, "only the studio may post; a player uses the WebSocket")
	}
	message, err := io.ReadAll(http.MaxBytesReader(w, post.Body, maxStudioMessageBytes))
	if err != nil {
		return &request{}, http.StatusRequestEntityTooLarge, errTooLarge(maxStudioMessageBytes)
	}
	r, err = readRequest(message)
	if r.from = who; err == nil {
		err = r.authorize()
	}
	if err == nil && r.Player == "" && r.Op != "payouts" {
		err = errNoPlayer
	}
	return r, http.StatusBadRequest, err
}
