package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

var exchangeValue = [8]Score{board.Pawn: 100, board.Knight: 325, board.Bishop: 325, board.Rook: 500, board.Queen: 975}

// exchangeReaches reports whether m gains at least threshold once both sides
// have captured on its square for as long as it pays. It ignores pins.
func exchangeReaches(p *board.Position, m board.Move, threshold Score) bool {
	// balance is how far the side that captured last is above what it needs.
	balance := exchangeValue[p.Victim(m).Kind()] - threshold
	if balance < 0 {
		return false
	}
	standing := p.Mover(m).Kind()
	to, occupied := m.To(), p.Occupied()&^m.From().Bitboard()
	for last := p.Turn(); ; last = last.Other() {
		if balance >= exchangeValue[standing] {
			return last == p.Turn()
		}
		takers := p.Attackers(to, last.Other(), occupied) & occupied
		if takers == 0 {
			return last == p.Turn()
		}
		balance = exchangeValue[standing] - balance - 1
		for standing = board.Pawn; takers&p.OfKind(standing) == 0; {
			standing++
		}
		takers &= p.OfKind(standing)
		occupied ^= takers & -takers
		if standing == board.King && p.Attackers(to, last, occupied)&occupied != 0 {
			return last == p.Turn()
		}
	}
}
