package human

import "github.com/intermezzo/intermezzo/chessgame/board"

// pawns measures material.
type pawns int

const (
	fewPieces   pawns = 13 // a side with no more is in an ending
	winningLead pawns = 3
)

var worth = [...]pawns{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 0}

func material(p *board.Position, side board.Color) (total pawns) {
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		total += worth[kind] * pawns(p.Pieces(side, kind).Count())
	}
	return total
}

// canRecapture reports whether the last move took something, and can itself be taken.
func canRecapture(game *board.Game) bool {
	p := game.Position()
	if p.HalfmoveClock() > 0 {
		return false
	}
	moves := game.Moves()
	if len(moves) == 0 {
		return false
	}
	// The clock was reset, so the move was a capture unless it pushed a pawn straight ahead.
	last := moves[len(moves)-1]
	_, promoted := last.Promotion()
	if (promoted || p.At(last.To()).Kind() == board.Pawn) && last.From().File() == last.To().File() {
		return false
	}
	var captures board.MoveList
	p.Generate(&captures, board.NoisyMoves)
	for _, m := range captures.Moves() {
		if m.To() == last.To() {
			return true
		}
	}
	return false
}
