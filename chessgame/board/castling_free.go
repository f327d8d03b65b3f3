package board

import "strings"

// This file holds castling as in Chess960, where the king and the rooks may start on any file.

// freePath returns the squares that the king crosses or reaches in castling with the rook of right
// i, and those that must be empty.
func (p *Position) freePath(i castlingSide) (walk, mustBeFree Bitboard) {
	king, rook := p.king(i.color()), p.rooks[i&3]
	kingTo := castlings[i&3].move.To()
	_, rookTo := castlingRook(castlings[i&3].move)
	walk = Between(king, kingTo) | kingTo.Bitboard()
	return walk, (walk | Between(rook, rookTo) | rookTo.Bitboard()) &^ (king.Bitboard() | rook.Bitboard())
}

// addFreeCastlings must not be called in check.
func (p *Position) addFreeCastlings(list *MoveList, to Bitboard) {
	for i := shortCastling(p.turn); i < shortCastling(p.turn)+2; i++ {
		rook := p.rooks[i&3]
		if p.rights>>(i&3)&1 == 0 || !to.Has(rook) {
			continue
		}
		walk, mustBeFree := p.freePath(i)
		if p.Blockers()&mustBeFree != 0 {
			continue
		}
		// The rook may be all that shields the king's destination.
		for walk != 0 && p.Attackers(walk.First(), p.turn.Other(), p.Occupied()^rook.Bitboard()) == 0 {
			walk &= walk - 1
		}
		if walk == 0 {
			list.add(plainMove(p.king(p.turn), rook))
		}
	}
}

// moveWithFreeCastling is move for a position in which somebody may still castle.
func (p *Position) moveWithFreeCastling(m Move) {
	us, before, kept := p.turn&1, p.rights, p.rights
	for i, rook := range p.rooks {
		if rook == m.From() || rook == m.To() || p.Mover(m) == NewPiece(Color(i/2), King) {
			kept &^= 1 << i
			p.rooks[i] = 0
		}
	}
	p.rights = 0 // hidden from move, which knows only the usual squares
	if p.Side(us).Has(m.To()) {
		kingTo, rookFrom, rookTo := p.castlingSquares(m)
		king, rook := NewPiece(us, King), NewPiece(us, Rook)
		p.toggle(king, m.From())
		p.toggle(rook, rookFrom)
		p.squares[m.From()], p.squares[rookFrom&63] = NoPiece, NoPiece
		p.put(king, kingTo)
		p.put(rook, rookTo)
		p.endTurn()
		p.checkers = p.kingAttackers(us.Other(), p.Occupied())
	} else {
		p.move(m)
	}
	p.rights = kept
	p.key ^= rightsKeys[before&15] ^ rightsKeys[kept&15]
}

// rooksBeside returns the rooks that right i could belong to: those on its side of a king at home.
func (p *Position) rooksBeside(i int) Bitboard {
	side := Color(i / 2)
	king := p.Pieces(side, King) & RankSquares(7*int(side))
	if king == 0 {
		return 0
	}
	wing := king - 1
	if i%2 == 0 {
		wing = ^wing
	}
	return p.Pieces(side, Rook) & RankSquares(7*int(side)) & wing
}

// outermostRook returns the rook that X-FEN's letter for right i means, or NoSquare.
func (p *Position) outermostRook(i int) Square {
	rooks := p.rooksBeside(i)
	for i%2 == 0 && rooks.Several() {
		rooks &= rooks - 1
	}
	return rooks.First()
}

// rookLetter returns the letter that Shredder-FEN has for the rook of right i.
func rookLetter(i int, rook Square) byte { return "Aa"[i/2] + byte(rook.File()) }

// readFreeRights reads X-FEN and Shredder-FEN, and drops a right that has no rook.
func (p *Position) readFreeRights(field string) {
	for i, c := range castlings {
		rook := NoSquare
		if strings.IndexByte(field, c.letter) >= 0 {
			rook = p.outermostRook(i)
		}
		for s := range p.rooksBeside(i).Squares() {
			if strings.IndexByte(field, rookLetter(i, s)) >= 0 {
				rook = s
			}
		}
		if rook != NoSquare {
			p.rights |= 1 << i
			p.rooks[i] = rook
		}
	}
}
