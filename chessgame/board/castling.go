package board

// rights is a set of castling rights: bit i stands for castlings[i].
type rights uint8

type castling struct {
	letter     byte
	rookFile   byte // stands for letter in Shredder-FEN
	move       Move
	rook       Square
	mustBeFree Bitboard
}

const a1, c1, e1, g1, h1, a8, c8, e8, g8, h8 = 0, 2, 4, 6, 7, 56, 58, 60, 62, 63

// castlings lists White's two and then Black's, the short one first.
var castlings = [4]castling{
	{'K', 'H', e1<<6 | g1, h1, 0x60},
	{'Q', 'A', e1<<6 | c1, a1, 0x0e},
	{'k', 'h', e8<<6 | g8, h8, 0x60 << 56},
	{'q', 'a', e8<<6 | c8, a8, 0x0e << 56},
}

// rightsLost holds the rights that end with a move from or to each square.
var rightsLost = [64]rights{h1: 1, a1: 2, e1: 1 | 2, h8: 4, a8: 8, e8: 4 | 8}

func (p *Position) isCastling(m Move) bool {
	return p.Mover(m).Kind() == King && (m.To() == m.From()+2 || m.To() == m.From()-2)
}

// ontoRook returns the castling that m stands for, if m takes the king from its home square
// onto its own rook in the corner. That castling may be illegal.
func (p *Position) ontoRook(m Move) (Move, bool) {
	for _, c := range castlings[p.turn*2:][:2] {
		if m == plainMove(c.move.From(), c.rook) && p.isAtHome(p.turn, c) {
			return c.move, true
		}
	}
	return NoMove, false
}

// isAtHome reports whether the variant has castling, and the king and the rook stand where it begins.
func (p *Position) isAtHome(side Color, c castling) bool {
	return p.variant.rules().castling && p.Pieces(side, King).Has(c.move.From()) && p.Pieces(side, Rook).Has(c.rook)
}

func castlingRook(m Move) (from, to Square) {
	if m.To() > m.From() {
		return m.To() + 1, m.To() - 1
	}
	return m.To() - 2, m.To() + 1
}

// addCastlings must not be called in check.
func (p *Position) addCastlings(list *MoveList, to Bitboard) {
	occupied, them := p.Occupied(), p.turn.Other()
	for i := p.turn * 2; i < p.turn*2+2; i++ {
		c := &castlings[i&3]
		if p.rights>>(i&3)&1 == 0 || occupied&c.mustBeFree != 0 || !to.Has(c.move.To()) {
			continue
		}
		_, crossed := castlingRook(c.move)
		if p.Attackers(crossed, them, occupied) == 0 && p.Attackers(c.move.To(), them, occupied) == 0 {
			list.add(c.move)
		}
	}
}
