package engine_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

type engineFunc func(engine.Request) (board.Move, error)

func (f engineFunc) BestMove(_ context.Context, req engine.Request) (board.Move, error) {
	return f(req)
}

func TestChooseAlwaysGivesALegalMove(t *testing.T) {
	game := board.NewGame(board.Chess.Start())
	start, e4 := game.Position(), parse(t, game, "e4")
	broken := evaluatorFunc(func(*board.Position) engine.Score { panic("bad evaluator") })
	for says, e := range map[string]engine.Engine{
		"none was given": nil,
		"bad evaluator":  engine.New(engine.Master(), broken),
		"crashed":        engineFunc(func(engine.Request) (board.Move, error) { return board.NoMove, errors.New("crashed") }),
		"illegal move":   engineFunc(func(engine.Request) (board.Move, error) { return e4 + 8, nil }),
		"after meddling": engineFunc(func(r engine.Request) (board.Move, error) { play(t, r.Game, e4); panic("after meddling") }),
	} {
		m, err := engine.Choose(t.Context(), e, engine.Request{Game: game, Seed: 3})
		if !start.IsLegal(m) || err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %s, %v; want a legal move and %q", m, err, says)
		}
		if game.Position() != start {
			t.Fatalf("%s: the game changed", says)
		}
	}
	late := engineFunc(func(engine.Request) (board.Move, error) { return e4, context.DeadlineExceeded })
	if m, err := engine.Choose(t.Context(), late, engine.Request{Game: game}); m != e4 || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %s, %v; want the best move so far and the deadline", m, err)
	}
}

func TestNothingToPlay(t *testing.T) {
	master := engine.New(engine.Master(), nil)
	for _, game := range []*board.Game{nil, {}, newGame(t, "R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 1")} {
		_, bestErr := master.BestMove(t.Context(), engine.Request{Game: game})
		_, chooseErr := engine.Choose(t.Context(), master, engine.Request{Game: game})
		_, searchErr := new(engine.Searcher).Search(t.Context(), game, engine.Limits{})
		for _, err := range []error{bestErr, chooseErr, searchErr} {
			if !errors.Is(err, engine.ErrNoMove) {
				t.Errorf("got %v, want ErrNoMove", err)
			}
		}
	}
}

func TestCancelledEngineStillFinishesDepthOne(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := newGame(t, "4k3/pp6/8/3q4/4P3/8/8/4K3 w - - 0 1")
	m, err := engine.New(engine.Master(), nil).BestMove(ctx, engine.Request{Game: game})
	if m != parse(t, game, "exd5") || !errors.Is(err, context.Canceled) {
		t.Errorf("got %s, %v; want exd5 and the cancellation", m, err)
	}
}

func TestAnyLevelStaysWithinItsNodes(t *testing.T) {
	const depthOne = 5000 // leaves ample room for the iteration that always completes
	for _, fen := range []string{kiwipete, "qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w - - 0 1"} {
		game := newGame(t, fen)
		for _, level := range []engine.Level{
			{}, {Depth: -1, Sloppiness: -1, Carelessness: -1, MaxLoss: -1}, {Depth: 4, Nodes: 1, Sloppiness: 1, MaxLoss: 1},
			{Depth: 4}, {Depth: math.MaxInt, Nodes: engine.DefaultNodes},
			{Depth: 30, Nodes: engine.DefaultNodes, Sloppiness: math.MaxInt, Carelessness: math.MaxInt, MaxLoss: math.MaxInt32},
		} {
			evaluations := 0
			counting := evaluatorFunc(func(p *board.Position) engine.Score {
				evaluations++
				return engine.DefaultEvaluator(board.Chess).Evaluate(p)
			})
			if _, err := engine.Choose(t.Context(), engine.New(level, counting), engine.Request{Game: game}); err != nil {
				t.Errorf("%+v: %v", level, err)
			}
			if evaluations > engine.DefaultNodes+depthOne {
				t.Errorf("%+v: %d evaluations in %s", level, evaluations, fen)
			}
		}
	}
}

func TestAMoveDependsOnlyOnGameAndSeed(t *testing.T) {
	stages := selfPlay(t, engine.Master(), board.Chess, 5)
	master := engine.New(engine.Master(), nil)
	var group sync.WaitGroup
	for ply := range min(len(stages)-1, 60) {
		group.Go(func() {
			m, err := master.BestMove(t.Context(), engine.Request{Game: stages[ply], Seed: 5})
			if want := stages[ply+1].Moves()[ply]; m != want || err != nil {
				t.Errorf("ply %d: got %s, %v; in order it was %s", ply, m, err, want)
			}
		})
	}
	group.Wait()
}
