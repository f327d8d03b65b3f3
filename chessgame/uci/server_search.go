package uci

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A search runs beside the command loop and ends by printing "bestmove". Nil is no search.
type search struct {
	order
	cancel   context.CancelFunc
	released chan struct{} // closed once the GUI will take an answer
	done     chan struct{}
	due      atomic.Pointer[time.Time] // of the soft limit, once the clock runs
	timer    *time.Timer
}

func (c *conversation) startSearch(ctx context.Context, o order) *search {
	ctx, cancel := context.WithCancel(ctx)
	s := &search{order: o, cancel: cancel, released: make(chan struct{}), done: make(chan struct{})}
	if !o.infinite && !o.ponder {
		s.startClock()
	}
	think := c.thinker(s)
	go func() {
		defer close(s.done)
		answer := think(ctx)
		select {
		case <-s.released:
		case <-ctx.Done():
		}
		c.out.printf("bestmove %s", answer)
	}()
	return s
}

// thinker captures the settings, so that later commands cannot disturb the search.
func (c *conversation) thinker(s *search) func(context.Context) string {
	game, variant := c.game, c.server.Variants[c.settings.variant]
	if position := game.Position(); !position.HasLegalMove() {
		return func(context.Context) string {
			c.out.printf("info depth 0 score %s", map[bool]string{true: "mate 0", false: "cp 0"}[position.InCheck()])
			return board.NoMove.String()
		}
	}
	for _, tier := range variant.Tiers {
		if tier.Name == c.settings.tier {
			request := engine.Request{Game: game, Seed: c.settings.seed}
			return func(ctx context.Context) string {
				// A tier's node cap is its only limit: "stop" must not change its move.
				move, _ := engine.Choose(context.WithoutCancel(ctx), engine.New(tier.Level, variant.Evaluator), request)
				c.out.printf("info depth %d pv %v", tier.Level.Depth, move)
				return move.String()
			}
		}
	}
	if c.searcher == nil {
		c.searcher = engine.NewSearcher(engine.Options{HashMB: c.settings.hashMB, Evaluator: variant.Evaluator})
	}
	searcher, limits := c.searcher, s.limits
	return func(ctx context.Context) string {
		ctx, enough := context.WithCancel(ctx)
		defer enough()
		began, reported := time.Now(), uint64(0)
		limits.Progress = func(result engine.Result) {
			c.out.report(result, time.Since(began))
			if reported = result.Nodes; s.satisfied(result) {
				enough()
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

func (s *search) satisfied(result engine.Result) bool {
	if moves, ok := result.Lines[0].Score.MateIn(); ok && moves > 0 && moves <= s.mateIn {
		return true
	}
	due := s.due.Load()
	return due != nil && time.Now().After(*due)
}

func (s *search) startClock() {
	close(s.released)
	if s.hard > 0 {
		due := time.Now().Add(s.soft)
		s.due.Store(&due)
		s.timer = time.AfterFunc(s.hard, s.cancel)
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
