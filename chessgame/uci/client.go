package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// ErrEngine wraps every failure of an outside engine.
var ErrEngine = errors.New("UCI engine")

// Defaults for a [Config].
const (
	defaultMoveTime = time.Second
	defaultTimeout  = 5 * time.Second
)

// Config names a UCI program and says how long it may think.
type Config struct {
	Command  string // found by [LookPath]
	Args     []string
	Settings []Setting // sent in order

	// The limits of each search. With none set, MoveTime is one second.
	Depth    int
	Nodes    uint64
	MoveTime time.Duration
	// Timeout is how long any answer may take beyond MoveTime: five seconds unless set.
	Timeout time.Duration
}

// A Setting is a value for one of the engine's options. Names, choices, "true" and "false" may be
// in any letter case. A button is pressed by "true" or by no value.
type Setting struct {
	Name, Value string
}

// A Client is an [engine.Engine] that asks a UCI program. A program that dies, hangs or names an
// illegal move is killed and gives an error; the next request starts it again. When a context
// ends during a search, the program is killed too. Requests from several goroutines take turns.
type Client struct {
	config     Config
	open       context.Context // ends with Close
	markClosed context.CancelFunc

	mu      sync.Mutex
	process *process
	name    string
	options map[string]option // by lower-case name
	current map[string]string // the option values that this process has been sent
}

// Start runs the program and waits until it is ready. Close it when done.
func Start(ctx context.Context, config Config) (*Client, error) {
	if config.Depth <= 0 && config.Nodes == 0 && config.MoveTime <= 0 {
		config.MoveTime = defaultMoveTime
	}
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	c := &Client{config: config}
	c.open, c.markClosed = context.WithCancel(context.Background())
	if err := c.NewGame(ctx); err != nil {
		c.markClosed()
		return nil, err
	}
	return c, nil
}

// Name is what the program calls itself.
func (c *Client) Name() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return cmp.Or(c.name, c.config.Command)
}

// Close ends the program, also in the middle of a search.
func (c *Client) Close() {
	c.markClosed()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.process != nil {
		const grace = 200 * time.Millisecond
		ctx, cancel := context.WithTimeout(context.Background(), grace)
		defer cancel()
		// No line matches the empty keyword, so this waits until the program exits or time is up.
		// Either is an error, on which exchange kills whatever is left.
		_ = c.process.exchange(ctx, func() error {
			_ = c.process.send("quit")
			_, err := c.process.await("", func([]string) {})
			return err
		})
		c.process = nil
	}
}

// NewGame tells the program to forget what it has learnt.
func (c *Client) NewGame(ctx context.Context) error {
	return c.request(ctx, 0, func() error { return c.sendAndWait("ucinewgame") })
}

// BestMove returns the program's move. With an error comes its best move so far, if it named one.
func (c *Client) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	move, _, err := c.search(ctx, req.Game, 0)
	return move, err
}

// Analyze returns the program's best lines, as many as asked for if there are that many moves.
func (c *Client) Analyze(ctx context.Context, game *board.Game, lines int) (engine.Result, error) {
	_, result, err := c.search(ctx, game, max(lines, 1))
	if err == nil && len(result.Lines) == 0 {
		err = fmt.Errorf("%w %s: it reported no line with a score", ErrEngine, c.config.Command)
	}
	return result, err
}

// request runs talk against a live process, under the deadline.
func (c *Client) request(ctx context.Context, thinking time.Duration, talk func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, thinking+c.config.Timeout)
	defer cancel()
	defer context.AfterFunc(c.open, cancel)()

	err := ctx.Err()
	if c.open.Err() != nil {
		err = errors.New("it is closed")
	}
	if err == nil {
		if err = c.converse(ctx, talk); err != nil {
			c.process = nil
		}
	}
	if err != nil {
		return fmt.Errorf("%w %s: %w", ErrEngine, c.config.Command, err)
	}
	return nil
}

// converse starts the program if it is not running, and then runs talk.
func (c *Client) converse(ctx context.Context, talk func() error) (err error) {
	if c.process == nil {
		if c.process, err = startProcess(c.config.Command, c.config.Args); err != nil {
			return err
		}
		if err := c.process.exchange(ctx, c.handshake); err != nil {
			return err
		}
	}
	return c.process.exchange(ctx, talk)
}

func (c *Client) handshake() error {
	c.options, c.current = map[string]option{}, map[string]string{}
	err := c.identify()
	for _, setting := range c.config.Settings {
		if err == nil {
			err = c.set(setting)
		}
	}
	return err
}

// identify asks the program for its name and its options.
func (c *Client) identify() error {
	if err := c.process.send("uci"); err != nil {
		return err
	}
	_, err := c.process.await("uciok", func(words []string) {
		switch words[0] {
		case "id":
			_, name := cutWords(words, "name")
			c.name = cmp.Or(strings.Join(name, " "), c.name)
		case "option":
			o := parseOption(words[1:])
			c.options[strings.ToLower(o.name)] = o
		}
	})
	return err
}

// sendAndWait sends a command and waits until the program is ready for the next.
func (c *Client) sendAndWait(command string) error {
	if err := c.process.send(command, "isready"); err != nil {
		return err
	}
	_, err := c.process.await("readyok", func([]string) {})
	return err
}
