package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A search runs beside the command loop and ends by printing "bestmove". Its methods
// finish, stop, ponderHit and thinking also work on nil, which stands for no search.
type search struct {
	goCommand
	cancel       context.CancelFunc
	mayAnswer    chan struct{} // closed once the GUI will take an answer
	thought      chan struct{} // closed once the searcher is free
	done         chan struct{}
	softDeadline atomic.Pointer[time.Time] // nil until the clock starts
	timer        *time.Timer
}

func (c *conversation) answerGo(ctx context.Context, args []string) {
	if c.game == nil {
		c.out.printError(errors.New("there is no position to search, since the last one was refused"))
		c.out.printf("bestmove %v", board.NoMove)
		return
	}
	c.search = c.startSearch(ctx, c.parseGo(args))
}

// prepareTable builds or empties the hash table if that is due. A large one takes seconds, so this
// happens while the GUI waits for "readyok" and no clock runs. It never waits for a search.
func (c *conversation) prepareTable() {
	if opponent, _ := c.opponent(); opponent != nil || c.search.thinking() {
		return
	}
	if c.searcher == nil {
		c.searcher, c.stale = c.newSearcher(), true
	}
	if c.stale {
		c.searcher.Clear()
		c.stale = false
	}
}

func (c *conversation) newSearcher() *engine.Searcher {
	return engine.NewSearcher(engine.Options{HashMB: c.settings.hashMB, Evaluator: c.server.Variants[c.settings.variant].Evaluator})
}

func (c *conversation) startSearch(ctx context.Context, g goCommand) *search {
	ctx, cancel := context.WithCancel(ctx)
	s := &search{goCommand: g, cancel: cancel, mayAnswer: make(chan struct{}), thought: make(chan struct{}), done: make(chan struct{})}
	if !g.infinite && !g.ponder {
		s.startClock()
	}
	think := c.prepareSearch(s)
	go func() {
		defer close(s.done)
		answer := think(ctx)
		close(s.thought)
		select {
		case <-s.mayAnswer:
		case <-ctx.Done():
		}
		c.out.printf("bestmove %s", answer)
	}()
	return s
}

// prepareSearch returns a function that searches and gives the text after "bestmove". It copies
// the settings first, so that later commands cannot disturb the search.
func (c *conversation) prepareSearch(s *search) func(context.Context) string {
	game := c.game
	if position := game.Position(); !position.HasLegalMove() {
		return func(context.Context) string {
			c.out.printf("info depth 0 score %s", map[bool]string{true: "mate 0", false: "cp 0"}[position.Lost()])
			return board.NoMove.String()
		}
	}
	if !c.settings.variant.Orthodox() && (c.settings.limitStrength || c.settings.likeliest) {
		c.out.printf("info string UCI_LimitStrength and Likeliest do not apply to %v", c.settings.variant)
	}
	if opponent, depth := c.opponent(); opponent != nil {
		request := engine.Request{Game: game, Seed: c.settings.seed}
		return func(ctx context.Context) string {
			// An opponent's node cap is its only limit: "stop" must not change its move.
			move, err := engine.Choose(context.WithoutCancel(ctx), opponent, request)
			if err != nil {
				c.out.printError(err)
			}
			c.out.printf("info depth %d pv %v", depth, move)
			return move.String()
		}
	}
	// With the clock running, a new table is cheaper than a clearing: its memory arrives as it is used.
	if c.searcher == nil || c.stale {
		c.searcher, c.stale = c.newSearcher(), false
	}
	searcher, limits := c.searcher, s.limits
	return func(ctx context.Context) string {
		ctx, stopEarly := context.WithCancel(ctx)
		defer stopEarly()
		began, reported := time.Now(), uint64(0)
		limits.Progress = func(result engine.Result) {
			c.out.report(result, time.Since(began))
			if reported = result.Nodes; s.canStop(result) {
				stopEarly()
			}
		}
		result, _ := searcher.Search(ctx, game, limits) // a stopped search still has its best move
		if result.Nodes != reported {
			c.out.report(result, time.Since(began))
		}
		if line := result.Lines[0].Moves; len(line) > 1 {
			return fmt.Sprintf("%v ponder %v", line[0], line[1])
		}
		return result.Best().String()
	}
}

func (s *search) canStop(result engine.Result) bool {
	if moves, ok := result.Lines[0].Score.MateIn(); ok && moves > 0 && moves <= s.mateIn {
		return true
	}
	softDeadline := s.softDeadline.Load()
	return softDeadline != nil && time.Now().After(*softDeadline)
}

func (s *search) startClock() {
	close(s.mayAnswer)
	if s.hardLimit > 0 {
		softDeadline := time.Now().Add(s.softLimit)
		s.softDeadline.Store(&softDeadline)
		s.timer = time.AfterFunc(s.hardLimit, s.cancel)
	}
}

func (s *search) thinking() bool {
	if s == nil {
		return false
	}
	select {
	case <-s.thought:
		return false
	default:
		return true
	}
}

func (s *search) ponderHit() {
	if s != nil && s.ponder {
		s.ponder = false
		s.startClock()
	}
}

// finish waits for a search that has a limit, and stops one that has none.
func (s *search) finish() {
	if s != nil && !s.endless() {
		<-s.done
	}
	s.stop()
}

func (s *search) stop() {
	if s == nil {
		return
	}
	s.cancel()
	<-s.done
	if s.timer != nil {
		s.timer.Stop()
	}
}

func (p *printer) report(result engine.Result, elapsed time.Duration) {
	speed := uint64(float64(result.Nodes) / max(elapsed, time.Microsecond).Seconds())
	for i, line := range result.Lines {
		score := fmt.Sprintf("cp %d", line.Score)
		if moves, ok := line.Score.MateIn(); ok {
			score = fmt.Sprintf("mate %d", moves)
		}
		p.printf("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s",
			result.Depth, i+1, score, result.Nodes, speed, elapsed.Milliseconds(), movesText(line.Moves))
	}
}

func movesText(moves []board.Move) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return strings.Join(texts, " ")
}
