// Package remote is a client of package server. It reconnects by itself, and then sends again whatever
// has had no answer, under the same ID, so that it acts once.
package remote

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	chance "math/rand/v2"
	"net/url"
	"path"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// patience is how long the server may take to open, or to answer a ping.
const patience = 10 * time.Second

// A Request holds an op and its keys.
type Request map[string]any

// Config says where a [Client] connects, and as whom.
type Config struct {
	// URL is that of the server's page, or of its WebSocket.
	URL                   string
	Token, Language, Name string
	// Hear gets every reply and push in order, on the client's own goroutine.
	Hear func(server.Reply)
	// Lost, if set, is called there too, when the connection has gone. The next reply says that it is back.
	Lost func()
}

// A Client is one player's connection. It is safe for concurrent use.
type Client struct {
	config Config
	prefix string
	stop   context.CancelFunc
	done   chan struct{}
	err    error

	mu         sync.Mutex
	socket     *websocket.Conn // nil while there is none
	sent       int
	unanswered []question
}

type question struct {
	id      string
	message []byte
	answer  chan server.Reply
}

// Dial returns once the server has answered "open". It does not try that again, since the address may be wrong.
func Dial(ctx context.Context, config Config) (*Client, error) {
	address, err := url.Parse(config.URL)
	if err != nil || address.Host == "" || !slices.Contains([]string{"http", "https", "ws", "wss"}, address.Scheme) {
		return nil, errors.New("the server's address must be like https://example.com or http://localhost:8080")
	}
	if address.Fragment = ""; path.Base(address.Path) != "play" {
		address = address.JoinPath("play")
	}
	config.URL = address.String()
	c := &Client{config: config, prefix: rand.Text()[:12], done: make(chan struct{})}
	socket, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	ctx, c.stop = context.WithCancel(ctx)
	go c.run(ctx, socket)
	return c, nil
}

// Close ends the connection. The games go on.
func (c *Client) Close() {
	c.stop()
	<-c.done
}

// Done is closed when the client has stopped for good: it was closed, or its token is no longer taken.
func (c *Client) Done() <-chan struct{} { return c.done }

// Err says why, once Done is closed.
func (c *Client) Err() error { return c.err }

// Send returns at once, with where the answer will come.
func (c *Client) Send(request Request) <-chan server.Reply {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sent++
	q := question{id: c.prefix + strconv.Itoa(c.sent), answer: make(chan server.Reply, 1)}
	request["request"] = q.id
	q.message, _ = json.Marshal(request) // it is plain data
	if c.unanswered = append(c.unanswered, q); c.socket != nil {
		write(c.socket, q.message)
	}
	return q.answer
}

// Ask waits for the answer, through any number of reconnections. A refusal is its error.
func (c *Client) Ask(request Request) (server.Reply, error) {
	select {
	case reply := <-c.Send(request):
		if reply.Error != nil {
			return reply, reply.Error
		}
		return reply, nil
	case <-c.done:
		return server.Reply{}, c.err
	}
}

func write(socket *websocket.Conn, message []byte) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = socket.Write(ctx, websocket.MessageText, message) // a failure closes the socket, which its reader notices
}

func read(ctx context.Context, socket *websocket.Conn) (reply server.Reply, err error) {
	_, message, err := socket.Read(ctx)
	if err == nil {
		err = json.Unmarshal(message, &reply)
	}
	return reply, err
}

func (c *Client) open(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, c.config.URL, nil)
	if err != nil {
		return nil, fmt.Errorf("connecting to the server: %w", err)
	}
	socket.SetReadLimit(wire.MaxRequestBytes)
	message, _ := json.Marshal(Request{"op": "open", "token": c.config.Token, "language": c.config.Language, "name": c.config.Name})
	write(socket, message)
	reply, err := read(ctx, socket)
	if err == nil && reply.Error != nil {
		err = reply.Error
	}
	if err != nil {
		_ = socket.CloseNow() // it may be closed already
		return nil, err
	}
	if reply.Token != "" {
		c.config.Token = reply.Token
	}
	c.config.Hear(reply)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.socket = socket
	for _, q := range c.unanswered {
		write(socket, q.message)
	}
	return socket, nil
}

func (c *Client) run(ctx context.Context, socket *websocket.Conn) {
	const firstPause, longestPause = 50 * time.Millisecond, 5 * time.Second
	defer close(c.done)
	for {
		c.listen(ctx, socket)
		if ctx.Err() == nil && c.config.Lost != nil {
			c.config.Lost()
		}
		socket = nil
		for pause := firstPause; socket == nil; pause = min(2*pause, longestPause) {
			select {
			case <-ctx.Done():
				c.err = ctx.Err()
				return
			case <-time.After(pause/2 + chance.N(pause/2)): // so that not all come back at once
			}
			socket, c.err = c.open(ctx)
			if refusal, ok := errors.AsType[*wire.Error](c.err); ok && refusal.Code == server.Unauthorized {
				return
			}
		}
	}
}

// listen returns when the connection is of no more use.
func (c *Client) listen(ctx context.Context, socket *websocket.Conn) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	keepAlive(ctx, cancel, socket)
	for {
		reply, err := read(ctx, socket)
		c.mu.Lock()
		if err != nil || reply.Error != nil && reply.Error.Code == server.Unavailable {
			c.socket = nil
			c.mu.Unlock()
			_ = socket.CloseNow() // it may be closed already
			return
		}
		var answer chan server.Reply
		if i := slices.IndexFunc(c.unanswered, func(q question) bool { return q.id == reply.Request }); i >= 0 {
			answer = c.unanswered[i].answer
			c.unanswered = slices.Delete(c.unanswered, i, i+1)
		}
		c.mu.Unlock()
		if c.config.Hear(reply); answer != nil {
			answer <- reply
		}
	}
}

// keepAlive notices a network that has gone without a word.
func keepAlive(ctx context.Context, lost func(), socket *websocket.Conn) {
	time.AfterFunc(2*patience+chance.N(patience), func() {
		pong, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if ctx.Err() != nil || socket.Ping(pong) != nil {
			lost()
			return
		}
		keepAlive(ctx, lost, socket)
	})
}
