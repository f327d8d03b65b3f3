package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// A Server is the engine as a GUI sees it. The zero value plays every variant at full strength.
type Server struct {
	Name string
	// Variants gives a board its tiers and evaluator.
	Variants map[board.Variant]Variant
}

// A Variant is how a [Server] plays on one board.
type Variant struct {
	Evaluator engine.Evaluator // nil means the built-in one
	Tiers     []Tier
	// Ratings names the tiers that a [human.Player] of that rating plays, in place of their level.
	// It is for orthodox chess only.
	Ratings map[string]human.Rating
}

// A Tier is a value of the option "Tier".
type Tier struct {
	Name  string
	Level engine.Level
}

// Serve answers commands until "quit" or the end of in, where a search with a limit is allowed
// to finish. A bad command is reported in an "info string" line and changes nothing, except
// that after a refused "position" every "go" gets "bestmove 0000" until another is accepted. When
// ctx ends, so does the search, and Serve returns at the next line.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	c := &conversation{
		server: s, out: &printer{w: out},
		settings: defaultSettings, game: board.NewGame(board.Chess.Start()),
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for line, err := range textfile.Lines(in, maxLineBytes) {
		switch {
		case errors.Is(err, textfile.ErrLongLine):
			c.out.printError(errLongLine)
		case err != nil:
			c.search.stop()
			return err
		case !c.handle(ctx, strings.Fields(line)):
			c.search.stop()
			return c.out.failure()
		}
		if ctx.Err() != nil || c.out.failure() != nil {
			c.search.stop()
			return cmp.Or(c.out.failure(), ctx.Err())
		}
	}
	c.search.finish()
	return c.out.failure()
}

type conversation struct {
	server   Server
	out      *printer
	settings settings
	game     *board.Game // nil after a refused position; never changed, as a search may be reading it
	searcher *engine.Searcher
	stale    bool // the searcher remembers an earlier game
	search   *search
}

// handle carries out one line, and returns false if it was "quit". It skips unknown words before
// a command, as the protocol asks.
func (c *conversation) handle(ctx context.Context, words []string) bool {
	for i, word := range words {
		var err error
		switch args := words[i+1:]; word {
		case "uci":
			c.out.printf("id name %s\nid author The Intermezzo Authors", cmp.Or(c.server.Name, "Intermezzo"))
			c.listOptions()
			c.out.printf("uciok")
		case "isready":
			c.prepareTable()
			c.out.printf("readyok")
		case "setoption":
			err = c.setOption(args)
		case "ucinewgame":
			c.stale = true
			c.prepareTable()
		case "position":
			c.game, err = parsePosition(c.settings.variant, args)
		case "go":
			c.search.finish()
			c.answerGo(ctx, args)
		case "stop":
			c.search.stop()
		case "ponderhit":
			c.search.ponderHit()
		case "debug", "register":
		case "quit":
			return false
		default:
			continue
		}
		if err != nil {
			c.out.printError(err)
		}
		return true
	}
	if len(words) > 0 {
		c.out.printError(fmt.Errorf("unknown command %.40q", words[0]))
	}
	return true
}

func parsePosition(variant board.Variant, args []string) (game *board.Game, err error) {
	setup, moves := cutWords(args, "moves")
	start := variant.Start()
	if _, fen := cutWords(setup, "fen"); fen != nil {
		if start, err = board.ParseFEN(variant, strings.Join(fen, " ")); err != nil {
			return nil, err
		}
	} else if !slices.Contains(setup, "startpos") {
		return nil, errors.New(`position needs "startpos" or "fen"`)
	}
	game = board.NewGame(start)
	for _, text := range moves {
		move, err := game.Position().ParseUCI(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return game, nil
}

// cutWords splits around the first keyword. Without one, after is nil.
func cutWords(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

// A printer lets the search and the command loop share the output.
type printer struct {
	mu  sync.Mutex
	w   io.Writer
	err error
}

func (p *printer) printf(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err == nil {
		_, p.err = fmt.Fprintf(p.w, format+"\n", args...)
	}
}

func (p *printer) printError(err error) { p.printf("info string error: %v", err) }

func (p *printer) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.err
}
