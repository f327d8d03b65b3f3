package mine

import "github.com/intermezzo/intermezzo/chessgame/board"

// matesByChecks reports whether the side to move forces mate with at most so many checks in a row.
// It misses mates with a quiet move, and so is cheap enough for every position.
func matesByChecks(p *board.Position, checks int) bool {
	var moves board.MoveList
	var next board.Position
	p.Generate(&moves, board.AllMoves)
	for _, move := range moves.Moves() {
		if p.PlayUnchecked(move, &next); next.InCheck() && cannotEscape(&next, checks-1) {
			return true
		}
	}
	return false
}

func cannotEscape(p *board.Position, checks int) bool {
	if checks == 0 {
		return !p.HasLegalMove()
	}
	var replies board.MoveList
	var next board.Position
	p.Generate(&replies, board.AllMoves)
	for _, reply := range replies.Moves() {
		if p.PlayUnchecked(reply, &next); !matesByChecks(&next, checks) {
			return false
		}
	}
	return true
}
