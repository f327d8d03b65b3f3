package lessons

import (
	"slices"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// An exercise is one board of a lesson. The player has White, and Black moves only to show something.
type exercise struct {
	diagram diagram
	aim     aim
	task    challenge.Message
	// careful has Black take any piece that is left hanging.
	careful bool
	// guided marks the right move from the start.
	guided bool
	// opening is the move with which Black begins, in UCI text.
	opening string
}

// A verdict is what a move has done for an exercise.
type verdict uint8

const (
	goesOn verdict = iota
	succeeds
	fails
)

// glance judges a move without looking further ahead than Black's reply.
func (e *exercise) glance(t try) (verdict, fault) {
	if e.careful {
		if loss, hangs := t.hangs(); hangs {
			return fails, loss
		}
	}
	switch {
	case e.aim.met(t):
		return succeeds, fault{}
	case e.aim.missed != nil:
		return fails, e.aim.missed(t)
	}
	return goesOn, fault{}
}

// judge also fails a move that leads to a dead end, so that the player is never left in one.
func (e *exercise) judge(t try) (verdict, fault) {
	v, f := e.glance(t)
	if v != goesOn || len(e.solve(t.after.passed())) > 0 {
		return v, f
	}
	return fails, fault{why: challenge.Message{ID: "lessons.missed.dead-end", Text: "From there you cannot get them all. A pawn never goes back."}}
}

// A layoutKey is equal for layouts that differ only in how many moves led to them.
type layoutKey struct {
	position board.Key
	coins    board.Bitboard
}

func (l layout) key() layoutKey { return layoutKey{l.position.Key(), l.coins} }

// solutions keeps what search has found, since every move and every replay asks again. The
// boards are few and small, which bounds it.
var solutions sync.Map

// solve returns a shortest solution, or nil if there is none. The caller must not change it.
func (e *exercise) solve(from layout) []board.Move {
	key := struct {
		*exercise
		layoutKey
	}{e, from.key()}
	known, found := solutions.Load(key)
	if !found {
		known, _ = solutions.LoadOrStore(key, e.search(from))
	}
	moves, _ := known.([]board.Move)
	return moves
}

func (e *exercise) search(from layout) []board.Move {
	type way struct {
		end   layout
		moves []board.Move
	}
	seen := map[layoutKey]bool{from.key(): true}
	for ways := []way{{end: from}}; len(ways) > 0; ways = ways[1:] {
		for _, move := range ways[0].end.position.LegalMoves() {
			t := ways[0].end.try(move)
			switch v, _ := e.glance(t); v {
			case succeeds:
				return append(ways[0].moves, move)
			case goesOn:
				if next := t.after.passed(); !seen[next.key()] {
					seen[next.key()] = true
					ways = append(ways, way{next, append(slices.Clip(ways[0].moves), move)})
				}
			}
		}
	}
	return nil
}
