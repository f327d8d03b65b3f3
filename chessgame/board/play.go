package board

import "math"

// Play returns the position after m. If m is not legal, it returns p itself
// and a [*MoveError] that says why and wraps [ErrIllegalMove].
func (p Position) Play(m Move) (Position, error) {
	if !p.IsLegal(m) {
		err := p.whyIllegal(m)
		err.Text = m.String()
		return p, err
	}
	p.PlayUnchecked(m, &p)
	return p, nil
}

// PlayUnchecked sets *next, which may be p, to the position after m. The
// caller vouches that m is legal; otherwise *next is meaningless.
func (p *Position) PlayUnchecked(m Move, next *Position) {
	*next = *p
	if r := p.variant.own; r != nil && r.special {
		next.applySpecial(m, r)
	} else {
		next.move(m)
	}
}

// PassUnchecked sets *next to p with the other side to move: a null move. The
// caller vouches that p is not check. The halfmove clock restarts, since no
// repetition can span a pass.
func (p *Position) PassUnchecked(next *Position) {
	*next = *p
	next.key ^= blackKey ^ enPassantKeys[p.enPassant&63]
	next.enPassant, next.clock, next.turn = 0, 0, p.turn.Other()
}

// Pass returns the position with the other side to move, for games in which one side moves again
// and again. It is false, and returns p, in check and once the game is decided.
func (p Position) Pass() (Position, bool) {
	if p.checkers != 0 || p.verdict != 0 {
		return p, false
	}
	p.endTurn()
	p.verdict = p.judge(p.variant.rules())
	return p, true
}

// endTurn gives the move to the other side, and counts it.
func (p *Position) endTurn() {
	p.key ^= blackKey ^ enPassantKeys[p.enPassant&63]
	if p.clock < math.MaxUint16 {
		p.clock++
	}
	if p.moveNumber < math.MaxUint16 {
		p.moveNumber += uint16(p.turn)
	}
	p.enPassant, p.turn = 0, p.turn.Other()
}

// move plays m by the rules of chess.
func (p *Position) move(m Move) {
	from, to, us := m.From(), m.To(), p.turn&1
	piece, skipped := p.squares[from], p.enPassant
	p.endTurn()
	if victim := p.squares[to]; victim != NoPiece {
		p.toggle(victim, to)
		p.clock = 0
	}
	if p.isKingsLeap(m) {
		rookFrom, rookTo := castlingRook(m)
		p.shift(NewPiece(us, Rook), rookFrom, rookTo)
	}
	p.shift(piece, from, to)
	if lost := p.rights & (rightsLost[from] | rightsLost[to]); lost != 0 {
		p.key ^= rightsKeys[p.rights&15] ^ rightsKeys[(p.rights^lost)&15]
		p.rights ^= lost
	}
	if piece.Kind() == Pawn {
		p.clock = 0
		switch kind := m.promotion(); {
		case from^to == 16:
			p.offerEnPassant((from + to) / 2)
		case kind != NoKind:
			p.toggle(piece, to)
			p.put(NewPiece(us, min(kind, Queen)), to)
		case to == skipped && skipped != 0:
			p.toggle(NewPiece(us.Other(), Pawn), enPassantVictim(to))
			p.squares[enPassantVictim(to)] = NoPiece
		}
	}
	p.checkers = p.Attackers(p.king(us.Other()), us, p.Occupied())
}

// toggle adds piece to the sets and the key, or takes it out of them.
func (p *Position) toggle(piece Piece, s Square) {
	p.kinds[piece&7] ^= 1 << (s & 63)
	p.sides[piece>>3&1] ^= 1 << (s & 63)
	p.key ^= pieceKeys[piece&15][s&63]
}

func (p *Position) put(piece Piece, s Square) {
	p.toggle(piece, s)
	p.squares[s&63] = piece
}

func (p *Position) shift(piece Piece, from, to Square) {
	from, to = from&63, to&63
	both := Bitboard(1)<<from | 1<<to
	p.kinds[piece&7] ^= both
	p.sides[piece>>3&1] ^= both
	p.key ^= pieceKeys[piece&15][from] ^ pieceKeys[piece&15][to]
	p.squares[from], p.squares[to] = NoPiece, piece
}

// offerEnPassant records the skipped square if the side to move can legally take there.
func (p *Position) offerEnPassant(skipped Square) {
	if enPassantVictim(skipped).Bitboard().Beside()&p.Pieces(p.turn, Pawn) != 0 && p.enPassantTakers(skipped) != 0 {
		p.enPassant = skipped
		p.key ^= enPassantKeys[skipped&63]
	}
}

// enPassantTakers returns the pawns that can legally capture en passant. It tries out each
// capture, because one empties two squares of a rank and the usual test for pins misses that.
func (p *Position) enPassantTakers(skipped Square) (takers Bitboard) {
	victim := enPassantVictim(skipped).Bitboard()
	for pawns := victim.Beside() & p.Pieces(p.turn, Pawn); pawns != 0; pawns &= pawns - 1 {
		pawn := pawns & -pawns
		after := p.Occupied() ^ pawn ^ victim | skipped.Bitboard()
		if p.kingAttackers(p.turn, after)&^victim == 0 {
			takers |= pawn
		}
	}
	return takers
}
