// Package engine chooses moves, in every variant of package board, and plays for or against the
// goal of a staged one.
//
// A game wants an opponent: [New] makes one from a [Level], such as [Master],
// and [Choose] gets a legal move out of any [Engine], whatever goes wrong.
// Analysis wants the best move: that is a [Searcher].
//
// Searches are bounded by depth and nodes and count in integers, so the same
// question has the same answer on every platform. They start no goroutine and
// read no clock; a time limit arrives as a context.
package engine

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// ErrNoMove means that there was no game, or no legal move to choose from.
var ErrNoMove = errors.New("no legal move")

// Engine is an opponent.
type Engine interface {
	// BestMove returns a move for the side to move, and leaves the game as it
	// is. If ctx ends first, it returns the best move so far with ctx's error.
	BestMove(ctx context.Context, req Request) (board.Move, error)
}

// Request asks an [Engine] for a move.
type Request struct {
	Game *board.Game
	Seed uint64 // the source of all variety; it may stay the same for a whole game
}

// random returns a generator that depends only on the seed, the position and the move number.
func (r Request) random() random {
	p := r.Game.Position()
	return random{*rand.NewPCG(r.Seed, uint64(p.Key())+uint64(p.MoveNumber()))}
}

type random struct{ source rand.PCG }

// below returns a number from 0 to n-1.
func (rng *random) below(n int) int { return int(rng.source.Uint64() >> 32 * uint64(n) >> 32) }

// Choose asks e for a move and makes sure that the game can go on. If e fails,
// runs out of time, panics or names an illegal move, the result is its best
// move so far, or else a legal move picked by the seed, together with an
// error that says what happened. The result is board.NoMove only
// with [ErrNoMove].
//
// e gets a copy of the game. Choose waits for it, so e has to honour ctx.
func Choose(ctx context.Context, e Engine, req Request) (board.Move, error) {
	if req.Game == nil {
		return board.NoMove, ErrNoMove
	}
	p := req.Game.Position()
	if !p.HasLegalMove() {
		return board.NoMove, ErrNoMove
	}
	m, err := ask(ctx, e, Request{Game: req.Game.Clone(), Seed: req.Seed})
	if _, illegal := p.Play(m); illegal != nil {
		legal, rng := p.LegalMoves(), req.random()
		m = legal[rng.below(len(legal))]
		if err == nil {
			err = illegal
		}
	}
	if err != nil {
		return m, fmt.Errorf("the engine failed: %w", err)
	}
	return m, nil
}

func ask(ctx context.Context, e Engine, req Request) (m board.Move, err error) {
	if e == nil {
		return board.NoMove, errors.New("none was given")
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return e.BestMove(ctx, req)
}
