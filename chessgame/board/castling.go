package board

// rights is a set of castling rights: bit i stands for castlings[i].
type rights uint8

// A castlingSide is an index into castlings.
type castlingSide uint8

func shortCastling(c Color) castlingSide { return castlingSide(c&1) * 2 }

func (i castlingSide) color() Color { return Color(i / 2) }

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

// isCastling reports whether m, which is legal, castles.
func (p *Position) isCastling(m Move) bool {
	return p.isKingsLeap(m) || p.Mover(m).Kind() == King && p.Side(p.turn).Has(m.To())
}

func (p *Position) isKingsLeap(m Move) bool {
	return p.Mover(m).Kind() == King && (m.To() == m.From()+2 || m.To() == m.From()-2)
}

// castlingMove returns the move that uses right i, which may be illegal.
func (p *Position) castlingMove(i castlingSide) Move {
	if p.variant.rules().freeCastling && p.rights>>i&1 != 0 {
		return plainMove(p.king(i.color()), p.rooks[i&3])
	}
	return castlings[i&3].move
}

// rightOf returns the right that the side to move needs for the castling m.
func (p *Position) rightOf(m Move) castlingSide {
	if m.To() < m.From() {
		return shortCastling(p.turn) + 1
	}
	return shortCastling(p.turn)
}

// castlingSquares returns where the castling m takes the king and the rook.
func (p *Position) castlingSquares(m Move) (kingTo, rookFrom, rookTo Square) {
	usual := castlings[p.rightOf(m)&3].move
	rookFrom, rookTo = castlingRook(usual)
	if p.variant.rules().freeCastling {
		rookFrom = m.To()
	}
	return usual.To(), rookFrom, rookTo
}

// meantCastling returns the castling that m is another way to write: in chess the king's move onto
// its rook, and with free castling its leap to where it will stand. That castling may be illegal.
func (p *Position) meantCastling(m Move) (Move, bool) {
	i := p.rightOf(m)
	c, castle := castlings[i&3], p.castlingMove(i)
	if p.variant.rules().freeCastling {
		king := p.king(p.turn)
		return castle, p.rights>>i&1 != 0 && m == plainMove(king, c.move.To()) && !KingAttacks(king).Has(m.To()) && king != m.To()
	}
	return castle, m == plainMove(c.move.From(), c.rook) && p.isAtHome(p.turn, c)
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
	occupied, them := p.Blockers(), p.turn.Other()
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
