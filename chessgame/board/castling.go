package board

// rights is a set of castling rights: bit i stands for castlings[i].
type rights uint8

type castling struct {
	letter     byte
	move       Move
	rook       Square
	mustBeFree Bitboard
}

const a1, c1, e1, g1, h1, a8, c8, e8, g8, h8 = 0, 2, 4, 6, 7, 56, 58, 60, 62, 63

// castlings lists White's two and then Black's, the short one first.
var castlings = [4]castling{
	{'K', e1<<6 | g1, h1, 0x60},
	{'Q', e1<<6 | c1, a1, 0x0e},
	{'k', e8<<6 | g8, h8, 0x60 << 56},
	{'q', e8<<6 | c8, a8, 0x0e << 56},
}

// rightsLost holds the rights that end with a move from or to each square.
var rightsLost = [64]rights{h1: 1, a1: 2, e1: 1 | 2, h8: 4, a8: 8, e8: 4 | 8}

func (p *Position) isCastling(m Move) bool {
	return p.Mover(m).Kind() == King && (m.To() == m.From()+2 || m.To() == m.From()-2)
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
