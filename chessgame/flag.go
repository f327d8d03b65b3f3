package chessgame

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// When a flag falls, the Laws of Chess ask whether the other side could mate by any series of legal
// moves. The functions here say no only where they have proved it.

// canMate follows every continuation, as long as all of them soon end or reach a position in which
// the side cannot mate. A line that goes on counts as a chance to mate, so most positions take a
// dozen moves to judge.
func canMate(position board.Position, side board.Color) bool {
	const longestLine, mostPositions = 12, 500
	if v := position.Variant(); v.KingGoal() != 0 || v.Goal() != (board.Goal{}) {
		return true // even a lone king may win
	} else if v.ChecksToWin() > 0 || v.Walls() != 0 {
		return position.Side(side).Several() // any piece can give check, and walls can help it to mate
	}
	visited := 0
	var search func(p board.Position, plies int) bool
	search = func(p board.Position, plies int) bool {
		moves := p.LegalMoves()
		switch visited++; {
		case len(moves) == 0:
			return p.InCheck() && p.Turn() != side
		case !hasMatingMaterial(p, side) || isLockedOut(p, side, moves):
			return false
		case plies == longestLine || visited > mostPositions:
			return true
		}
		for _, move := range moves {
			var next board.Position
			if p.PlayUnchecked(move, &next); search(next, plies+1) {
				return true
			}
		}
		return false
	}
	return search(position, 0)
}

// hasMatingMaterial reports whether a side's men could mate somewhere, with the other side's help.
func hasMatingMaterial(position board.Position, side board.Color) bool {
	const darkSquares board.Bitboard = 0xaa55aa55aa55aa55
	kings, bishops, knights := position.OfKind(board.King), position.OfKind(board.Bishop), position.OfKind(board.Knight)
	own, theirs := position.Side(side)&^kings, position.Side(side.Other())&^kings
	switch {
	case own == 0:
		return false
	case own&^knights == 0 && !own.Several():
		// The king must be hemmed in by one of its own men, and a queen could always take the knight.
		return theirs&^position.OfKind(board.Queen) != 0
	case own&^bishops == 0:
		// Bishops of one colour need a man that blocks the other colour and cannot take or interpose.
		bothColours := bishops&darkSquares != 0 && bishops&^darkSquares != 0
		return bothColours || theirs&(knights|position.OfKind(board.Pawn)) != 0
	}
	return true
}

// isLockedOut reports whether no pawn will ever move or be taken, and the pawns keep all of a side's
// pieces from giving check. It takes the position's legal moves.
func isLockedOut(p board.Position, side board.Color, moves []board.Move) bool {
	pawns := p.OfKind(board.Pawn)
	if p.InCheck() || slices.ContainsFunc(moves, func(m board.Move) bool { return pawns.Has(m.From()) }) {
		return false
	}
	var kingsRange, attackersRange board.Bitboard
	for _, color := range []board.Color{side, side.Other()} {
		own, theirs := p.Pieces(color, board.Pawn), p.Pieces(color.Other(), board.Pawn)
		guarded := board.PawnAttacks(color.Other(), theirs)
		if own.Forward(color)&^pawns != 0 || own&guarded != 0 {
			return false
		}
		for square := range (p.Side(color) &^ pawns).Squares() {
			isKing, barred := p.At(square).Kind() == board.King, own
			if isKing {
				barred |= guarded
			}
			reach := rangeOf(p, square, barred)
			switch {
			case reach&(theirs|guarded) != 0:
				return false // it can take a pawn, or be taken by one
			case isKing && color != side:
				kingsRange = reach
			case !isKing && color == side:
				attackersRange |= reach
			}
		}
	}
	return attackersRange&kingsRange == 0
}

// rangeOf returns the squares that a piece could ever reach, if only pawns stood in its way.
func rangeOf(p board.Position, from board.Square, barred board.Bitboard) board.Bitboard {
	reach := from.Bitboard()
	for fresh := reach; fresh != 0; reach |= fresh {
		var next board.Bitboard
		for square := range fresh.Squares() {
			next |= board.Attacks(p.At(from), square, p.OfKind(board.Pawn))
		}
		fresh = next & p.Variant().Area() &^ barred &^ reach
	}
	return reach
}
