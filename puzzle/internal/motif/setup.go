package motif

import "github.com/intermezzo/intermezzo/chessgame/board"

// LooksLike reports whether a legal move has the shape of a fork, pin, skewer or discovered attack,
// whichever the theme is. It needs no line, so a miner can ask it before any search. It may be wrong
// either way.
func LooksLike(theme Theme, before, after *board.Position, move board.Move) bool {
	at, solver := move.To(), before.Turn()
	pieces := after.Side(solver.Other()) &^ after.OfKind(board.Pawn)
	hits := attacksFrom(after, at) & pieces
	// worthTaking keeps the targets that the piece on a square would gain by taking.
	worthTaking := func(from board.Square, targets board.Bitboard) (worth board.Bitboard) {
		for target := range targets.Squares() {
			if worthAt(after, target) > worthAt(after, from) || loose(after, target) {
				worth |= target.Bitboard()
			}
		}
		return worth
	}
	switch theme {
	case Fork:
		return hits.Several() && worthTaking(at, hits).Several() && !enPrise(after, at)
	case Pin:
		for pinned := range after.Pinned(solver.Other()).Squares() {
			if hits.Has(pinned) && enPrise(after, pinned) || attacksFrom(after, pinned).Has(at) && (hits != 0 || before.Victim(move) != board.NoPiece) {
				return true
			}
		}
	case Skewer:
		front := hits &^ after.OfKind(board.Knight) &^ after.OfKind(board.Bishop)
		behind := board.Attacks(after.At(at), at, after.Occupied()&^front) & pieces &^ hits
		return behind != 0 && worthTaking(at, behind) != 0 && !enPrise(after, at)
	case DiscoveredAttack:
		if hits == 0 && before.Victim(move) == board.NoPiece && !after.InCheck() {
			return false
		}
		for slider := range (sliders(after) & after.Side(solver) & before.Side(solver)).Squares() {
			if worthTaking(slider, attacksFrom(after, slider)&^attacksFrom(before, slider)&pieces) != 0 {
				return true
			}
		}
	default:
	}
	return false
}
