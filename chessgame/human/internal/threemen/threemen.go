// Package threemen knows the exact result of every chess position in which a king with one queen,
// rook or pawn faces a lone king. Each table is worked out when it is first needed, in about the time
// of a move, and is then shared.
package threemen

import (
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

var tables = [...]func() table{
	board.Pawn:  sync.OnceValue(func() table { return solve(board.Pawn) }),
	board.Rook:  sync.OnceValue(func() table { return solve(board.Rook) }),
	board.Queen: sync.OnceValue(func() table { return solve(board.Queen) }),
}

// A Value is what a move leads to with best play, for the side that makes it. Higher is better: a
// quick mate, a slow one, a quick promotion that wins, a slow one, a [Draw], and then the losses.
type Value int

// A win is worth one less for each further move that it takes.
const (
	Draw      Value = 0
	promotion Value = 50
	mate      Value = 100
)

// Covers reports whether the tables hold a position. They know nothing of repetition or of limits on the
// number of moves, which the quickest win and the slowest loss serve anyway.
func Covers(p *board.Position) bool {
	return p.Occupied().Count() == 3 && p.OfKind(board.King).Count() == 2 && endsAsChess(p.Variant()) && !p.InsufficientMaterial()
}

// endsAsChess reports whether the men move as in chess, and play to give or escape mate. Pawns have no
// double step under rules that are made for a smaller board.
func endsAsChess(v board.Variant) bool {
	goal := v.Goal().Kind
	return v.FullSize() && v.Base().FullSize() && v.KingGoal() == 0 && v.ChecksToWin() == 0 &&
		(goal == "" || goal == board.GoalMate || goal == board.GoalSurvive)
}

// After returns the value of a legal move in a position that the tables cover.
func After(p *board.Position, m board.Move) Value {
	var next board.Position
	switch p.PlayUnchecked(m, &next); {
	case next.InsufficientMaterial():
		return Draw
	case !next.Side(next.Turn()).Several():
		return lookUp(&next)
	}
	// The lone king has moved, and the tables hold only its own turns.
	var replies board.MoveList
	next.Generate(&replies, board.AllMoves)
	best := Draw
	for _, reply := range replies.Moves() {
		best = max(best, After(&next, reply))
	}
	return -best
}

// lookUp returns the stronger side's value while the lone king is to move.
func lookUp(p *board.Position) Value {
	square := (p.Occupied() &^ p.OfKind(board.King)).First()
	man := p.At(square)
	strong, loner := pair{p.King(man.Color()), square}, p.King(man.Color().Other())
	if man.Color() == board.Black {
		strong, loner = strong.mirrored(upDown), loner^upDown
	}
	flip := strong.mirrorToKept(man.Kind())
	switch entry := Value(tables[man.Kind()]()[strong.mirrored(flip).row(man.Kind())][loner^flip]); {
	case entry == 0:
		return Draw
	case man.Kind() == board.Pawn:
		return promotion - entry
	default:
		return mate - (entry - 1)
	}
}
