package board

import "slices"

// MaxMoves bounds the number of legal moves in a position.
const MaxMoves = 256

// MoveList is room for the moves of one position. The zero value is empty.
type MoveList struct {
	moves [MaxMoves]Move
	n     uint8 // a byte, so that indexing needs no bounds check
}

// Moves returns the list's contents, which the next Generate overwrites.
func (l *MoveList) Moves() []Move { return l.moves[:l.n] }

func (l *MoveList) add(m Move) {
	l.moves[l.n] = m
	l.n++
}

func (l *MoveList) addPiece(from Square, to Bitboard) {
	n, origin := l.n, Move(from)<<6
	for ; to != 0; to &= to - 1 {
		l.moves[n] = origin | Move(to.First())
		n++
	}
	l.n = n
}

// addPawns adds a pawn move to each of the squares. stride is the destination's number minus the
// origin's.
func (l *MoveList) addPawns(to Bitboard, stride int) {
	n, back := l.n, Move(stride<<6)
	for ; to != 0; to &= to - 1 {
		l.moves[n] = Move(to.First())*(1<<6+1) - back
		n++
	}
	l.n = n
}

func (l *MoveList) addPromotions(to Bitboard, stride int, kinds []Kind) {
	for ; to != 0; to &= to - 1 {
		for _, kind := range kinds {
			l.add(NewMove(to.First()-Square(stride), to.First(), kind))
		}
	}
}

// Selection says which of the legal moves to generate.
type Selection uint8

// NoisyMoves are the captures and promotions; QuietMoves are the rest.
const (
	AllMoves Selection = iota
	NoisyMoves
	QuietMoves
)

// LegalMoves returns the legal moves in a new slice, always in the same order.
func (p Position) LegalMoves() []Move {
	var list MoveList
	p.Generate(&list, AllMoves)
	return slices.Clone(list.Moves())
}

// Generate replaces the contents of list with the selected legal moves.
func (p *Position) Generate(list *MoveList, which Selection) {
	to, pawnTo := everywhere, everywhere
	if which != AllMoves {
		to = p.Side(p.turn.Other())
		// Without an en passant square this adds a1. That is harmless, since a1 is on an end rank.
		pawnTo = to | p.variant.rules().endRanks | p.enPassant.Bitboard()
		if which == QuietMoves {
			to, pawnTo = ^to, ^pawnTo
		}
	}
	p.generate(list, everywhere, to, pawnTo)
}

// IsLegal reports whether m can be played.
func (p *Position) IsLegal(m Move) bool {
	var list MoveList
	p.generate(&list, m.From().Bitboard(), m.To().Bitboard(), m.To().Bitboard())
	return slices.Contains(list.Moves(), m)
}

// HasLegalMove reports whether the side to move has one: the game is neither won nor a stalemate.
func (p *Position) HasLegalMove() bool {
	// The king usually has a step, which spares listing the other moves.
	if king := p.Pieces(p.turn, King); king != 0 && p.verdict == 0 {
		for steps := KingAttacks(king.First()) & p.variant.rules().area &^ p.Side(p.turn); steps != 0; steps &= steps - 1 {
			if p.Attackers(steps.First(), p.turn.Other(), p.Occupied()^king) == 0 {
				return true
			}
		}
	}
	var list MoveList
	p.Generate(&list, AllMoves)
	return list.n != 0
}

// generate lists the legal moves that start in from and end in to, or for pawns in pawnTo.
func (p *Position) generate(list *MoveList, from, to, pawnTo Bitboard) {
	list.n = 0
	if p.verdict != 0 {
		return
	}
	us := p.turn & 1
	ours, occupied := p.sides[us], p.Blockers()
	king := p.king(us) & 63
	open := p.variant.rules().area &^ ours
	from &= ours

	if from&p.kinds[King] != 0 {
		for steps := kingAttacks[king] & open & to; steps != 0; steps &= steps - 1 {
			if p.Attackers(steps.First(), us.Other(), occupied^king.Bitboard()) == 0 {
				list.add(plainMove(king, steps.First()))
			}
		}
		switch {
		case p.checkers != 0 || p.rights>>(us*2)&3 == 0:
		case p.variant.rules().freeCastling:
			p.addFreeCastlings(list, to)
		case kingAttacks[king]&RankSquares(king.Rank())&^occupied != 0:
			p.addCastlings(list, to)
		}
	}
	if p.checkers != 0 {
		if p.checkers.Several() {
			return
		}
		open &= p.checkers | Between(king, p.checkers.First())
	}
	if p.enPassant != 0 && pawnTo.Has(p.enPassant) {
		for takers := p.enPassantTakers(p.enPassant) & from; takers != 0; takers &= takers - 1 {
			list.add(plainMove(takers.First(), p.enPassant))
		}
	}
	to, pawnTo = to&open, pawnTo&open

	// A pinned piece keeps to the line between its king and the pinner.
	for sliders := p.alignedSliders(king, us.Other()); sliders != 0; sliders &= sliders - 1 {
		path := Between(king, sliders.First())
		if shield := path & occupied; shield&from != 0 && !shield.Several() && ours&p.kinds[King] != 0 {
			path |= sliders & -sliders
			p.addMoves(list, shield, to&path, pawnTo&path)
			from &^= shield
		}
	}
	p.addMoves(list, from, to, pawnTo)
}

// addMoves adds the moves of the pieces in from, except the king. It ignores checks and pins.
func (p *Position) addMoves(list *MoveList, from, to, pawnTo Bitboard) {
	occupied := p.Blockers()
	for set := from & p.kinds[Knight]; set != 0; set &= set - 1 {
		s := set.First()
		list.addPiece(s, KnightAttacks(s)&to)
	}
	for set := from & (p.kinds[Bishop] | p.kinds[Queen]); set != 0; set &= set - 1 {
		s := set.First()
		list.addPiece(s, BishopAttacks(s, occupied)&to)
	}
	for set := from & (p.kinds[Rook] | p.kinds[Queen]); set != 0; set &= set - 1 {
		s := set.First()
		list.addPiece(s, RookAttacks(s, occupied)&to)
	}

	us, rules := p.turn&1, p.variant.rules()
	stride := 8 - 16*int(us)
	ahead, capturable := (from & p.kinds[Pawn]).Forward(us), occupied&pawnTo
	left, right := ahead&^fileA>>1&capturable, ahead&^fileH<<1&capturable
	single := ahead &^ occupied
	list.addPawns(single.Forward(us)&^occupied&rules.doubleSteps[us]&pawnTo, 2*stride)
	single &= pawnTo
	if last := rules.endRanks; ahead&last != 0 {
		list.addPromotions(left&last, stride-1, rules.promotions)
		list.addPromotions(right&last, stride+1, rules.promotions)
		list.addPromotions(single&last, stride, rules.promotions)
		left, right, single = left&^last, right&^last, single&^last
	}
	list.addPawns(left, stride-1)
	list.addPawns(right, stride+1)
	list.addPawns(single, stride)
}

// Perft counts the move sequences of the given length, the usual check of a
// move generator. A depth of zero or less counts one.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var leaves MoveList
	return p.perft(depth, &leaves)
}

// perft reuses one list for all leaves, because clearing a new list for each would be slower.
func (p *Position) perft(depth int, leaves *MoveList) (count uint64) {
	if depth == 1 {
		p.Generate(leaves, AllMoves)
		return uint64(leaves.n)
	}
	var list MoveList
	var next Position
	p.Generate(&list, AllMoves)
	for _, m := range list.Moves() {
		p.PlayUnchecked(m, &next)
		if depth > 2 {
			count += next.perft(depth-1, leaves)
			continue
		}
		next.Generate(leaves, AllMoves)
		count += uint64(leaves.n)
	}
	return count
}
