package puzzle

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

type phase uint8

const (
	solving   phase = iota
	defending       // the opponent answers a right move, and the solver has more to find
	solved          // what is left of the line is played out
	failed          // the answer is named, or its line has been played out

	// After a miss, these lead to failed.
	refuting // the wrong move is on the board, and the opponent answers it
	refuted  // the board goes back
	teaching // the right line is played out
)

// An attempt is one puzzle being solved. It is a small value: a copy is independent.
type attempt struct {
	puzzle   Puzzle
	position board.Position
	last     board.Move
	phase    phase
	// line is a way on from position that is known to work, or empty if none is at hand.
	line      []board.Move
	movesLeft int // for the solver to find
	miss      *miss
}

func newAttempt(p Puzzle) attempt {
	a := attempt{puzzle: p, position: p.Position, last: p.LastMove, line: p.Solution, movesLeft: p.mateMoves()}
	if p.Goal == BestMove {
		a.movesLeft = max(p.Asks, 1)
	}
	return a
}

func (a *attempt) solver() board.Color { return a.puzzle.Position.Turn() }

func (a *attempt) play(move board.Move) {
	a.position.PlayUnchecked(move, &a.position)
	if a.last = move; len(a.line) > 0 && a.line[0] == move {
		a.line = a.line[1:]
	} else {
		a.line = nil
	}
}

// try judges the solver's legal move. A wrong one is not played, so the right one can be shown.
func (a *attempt) try(move board.Move) {
	next := *a
	next.play(move)
	stored := len(a.line) > 0 && a.line[0] == move
	if !stored {
		within := engine.MaxProofMoves // a forced mate is never a wrong best move
		if a.puzzle.Goal == Mate {
			within = min(a.movesLeft, within)
		}
		var forced bool
		next.line, forced = engine.ProveMate(next.position, a.solver(), within-1)
		if !forced && (a.puzzle.Goal == Mate || a.position != a.puzzle.Position || !slices.Contains(a.puzzle.Alternatives, move)) {
			a.phase = failed
			return
		}
	}
	next.movesLeft--
	if next.phase = solved; len(next.line) > 0 && (a.puzzle.Goal == Mate || stored && next.movesLeft > 0) {
		next.phase = defending
	}
	*a = next
}

// defend plays the opponent's legal move, and finds the way on if it leaves the line.
func (a *attempt) defend(move board.Move) {
	a.phase = solving
	if a.play(move); len(a.line) == 0 {
		a.line, _ = engine.ProveMate(a.position, a.solver(), a.movesLeft)
	}
}

// follow plays the line's next move, where nobody has a choice.
func (a *attempt) follow(move board.Move) {
	switch a.play(move); {
	case a.phase == defending:
		a.phase = solving
	case a.phase == teaching && len(a.line) == 0:
		a.phase = failed
	}
}

// bestDefence holds out longest, and is the line's own move where that is as good as any.
func (a *attempt) bestDefence() board.Move {
	proof, forced := engine.ProveMate(a.position, a.solver(), a.movesLeft)
	if !forced || len(proof) == 0 {
		return a.line[0]
	}
	next := a.position
	next.PlayUnchecked(a.line[0], &next)
	if _, sooner := engine.ProveMate(next, a.solver(), len(proof)/2-1); sooner {
		return proof[0]
	}
	return a.line[0]
}
