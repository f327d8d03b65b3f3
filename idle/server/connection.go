package server

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// pingInterval finds a client that has vanished, and keeps a proxy from closing a quiet connection.
const pingInterval = 50 * time.Second

// A connection is one device. Replies wait in its outbox, so that a slow one holds up nobody. A goroutine
// writes them only while there are any, since the collector would have to look through thousands of idle ones.
type connection struct {
	socket *websocket.Conn

	mu sync.Mutex
	// outbox begins with the reply that is being written. Nil in it closes the connection.
	outbox  [][]byte
	ended   bool // it takes no more replies
	writing sync.WaitGroup
	pings   *time.Timer
}

func (c *connection) send(reply []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ended:
	case len(c.outbox) >= maxUnsentReplies:
		c.ended = true
		go c.drop() // it would not read why
	default:
		if c.outbox, c.ended = append(c.outbox, reply), reply == nil; len(c.outbox) == 1 {
			c.writing.Go(func() { c.writeReplies(reply) })
		}
	}
}

func (c *connection) writeReplies(reply []byte) {
	for more := true; more; {
		if reply == nil {
			c.close(websocket.StatusPolicyViolation, "refused")
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		if c.socket.Write(ctx, websocket.MessageText, reply) != nil {
			c.drop()
		}
		cancel()
		c.mu.Lock()
		c.outbox = slices.Delete(c.outbox, 0, 1)
		if more = len(c.outbox) > 0; more {
			reply = c.outbox[0]
		}
		c.mu.Unlock()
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

// keepPinging goes on until the connection has ended.
func (c *connection) keepPinging() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ended {
		return
	}
	c.pings = time.AfterFunc(pingInterval/2+rand.N(pingInterval/2), func() { // so that a crowd that came at once is spread out
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if c.socket.Ping(ctx) != nil {
			c.drop()
		}
		c.keepPinging()
	})
}

// end returns when the outbox has been written, or has failed.
func (c *connection) end() {
	c.mu.Lock()
	c.ended = true
	c.pings.Stop()
	c.mu.Unlock()
	c.writing.Wait()
	c.drop()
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
