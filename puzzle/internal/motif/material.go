package motif

import "github.com/intermezzo/intermezzo/chessgame/board"

// Pawns is material, counted the way players do.
type Pawns int

var worths = [...]Pawns{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 100}

// Worth is 1, 3, 3, 5 or 9, and more than all the rest for the king.
func Worth(kind board.Kind) Pawns { return worths[kind] }

// Lead is how much more material a side has than the other.
func Lead(p *board.Position, side board.Color) (lead Pawns) {
	for kind := board.Pawn; kind < board.King; kind++ {
		lead += Worth(kind) * Pawns(p.Pieces(side, kind).Count()-p.Pieces(side.Other(), kind).Count())
	}
	return lead
}

func worthAt(p *board.Position, s board.Square) Pawns { return Worth(p.At(s).Kind()) }

func attacksFrom(p *board.Position, s board.Square) board.Bitboard {
	return board.Attacks(p.At(s), s, p.Occupied())
}

func sliders(p *board.Position) board.Bitboard {
	return p.OfKind(board.Bishop) | p.OfKind(board.Rook) | p.OfKind(board.Queen)
}

// loose reports whether the piece on s has no defender, not even behind a slider that attacks it.
func loose(p *board.Position, s board.Square) bool {
	owner := p.At(s).Color()
	attackers := p.Attackers(s, owner.Other(), p.Occupied())
	return p.Attackers(s, owner, p.Occupied()&^(attackers&sliders(p))) == 0
}

// enPrise reports whether the piece on s is attacked while loose, or by a cheaper piece.
func enPrise(p *board.Position, s board.Square) bool {
	attackers := p.Attackers(s, p.At(s).Color().Other(), p.Occupied())
	for attacker := range attackers.Squares() {
		if worthAt(p, attacker) < worthAt(p, s) {
			return true
		}
	}
	return attackers != 0 && loose(p, s)
}
