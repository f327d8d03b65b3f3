package board

import "slices"

// whyIllegal finds what is wrong with a move that is not legal.
func (p *Position) whyIllegal(m Move) *MoveError {
	from, to, piece := m.From(), m.To(), p.Mover(m)
	switch {
	case !p.HasLegalMove():
		return p.refuse(CauseGameOver, m)
	case from == to:
		return p.refuse(CauseSameSquare, m)
	case p.variant.Walls().Has(from):
		return p.refuse(CauseEmptySquare, m).about(NoPiece, from)
	case p.variant.Walls().Has(to):
		return p.refuse(CauseWall, m).about(NoPiece, to)
	case !p.variant.Area().Has(from):
		return p.refuse(CauseOffBoard, m).about(NoPiece, from)
	case !p.variant.Area().Has(to):
		return p.refuse(CauseOffBoard, m).about(NoPiece, to)
	case piece == NoPiece:
		return p.refuse(CauseEmptySquare, m).about(NoPiece, from)
	case piece.Color() != p.turn:
		return p.refuse(CauseOpponentsPiece, m).about(piece, from)
	case p.triesCastling(m):
		return p.whyNotCastle(m)
	case p.Side(p.turn).Has(to):
		return p.refuse(CauseOwnPiece, m).about(p.squares[to], to)
	case !p.reaches(from, to):
		return p.whyOutOfReach(m)
	case p.IsLegal(NewMove(from, to, Queen)):
		return p.refuse(CauseMustPromote, m)
	case p.IsLegal(NewMove(from, to, NoKind)):
		return p.refuse(CauseCannotPromote, m)
	case piece.Kind() == King:
		return p.refuse(CauseMovesIntoCheck, m).about(piece, to)
	case p.checkers != 0:
		return p.refuse(CauseLeavesKingInCheck, m)
	default:
		return p.refuse(CausePinned, m).about(piece, from)
	}
}

// reaches reports whether the piece could make the move if its king were safe.
func (p *Position) reaches(from, to Square) bool {
	if p.squares[from].Kind() == King {
		return KingAttacks(from).Has(to)
	}
	if p.isEnPassant(plainMove(from, to)) {
		return PawnAttacks(p.turn, from.Bitboard()).Has(to)
	}
	var list MoveList
	p.addMoves(&list, from.Bitboard(), to.Bitboard(), to.Bitboard())
	return list.n != 0
}

// pushOrigins returns the squares from which a pawn of the side to move would
// advance to the given square on an empty board, in one step and in two.
func (p *Position) pushOrigins(to Square) (single, double Bitboard) {
	back := p.turn.Other()
	doubleStep := to.Bitboard() & p.variant.rules().doubleSteps[p.turn]
	return to.Bitboard().Forward(back), doubleStep.Forward(back).Forward(back)
}

func (p *Position) whyOutOfReach(m Move) *MoveError {
	from, to, piece := m.From(), m.To(), p.Mover(m)
	single, double := p.pushOrigins(to)
	switch onItsLine := Attacks(piece, from, 0).Has(to); {
	case onItsLine && piece.Kind() == Pawn:
		return p.refuse(CauseNothingToTake, m).about(piece, to)
	case onItsLine, piece.Kind() == Pawn && (single | double).Has(from):
		path := Between(from, to) | to.Bitboard()
		blocker := (path & p.Blockers() & Attacks(NewPiece(p.turn, Queen), from, p.Blockers())).First()
		if p.variant.Walls().Has(blocker) {
			return p.refuse(CauseWall, m).about(NoPiece, blocker)
		}
		return p.refuse(CauseBlocked, m).about(p.At(blocker), blocker)
	default:
		return p.refuse(CauseOutOfReach, m).about(piece, from)
	}
}

// triesCastling reports whether m, which is not legal, has the form of a castling.
func (p *Position) triesCastling(m Move) bool {
	if p.variant.FreeCastling() {
		return p.Mover(m).Kind() == King && p.rooksBeside(int(p.rightOf(m))).Has(m.To())
	}
	return p.isKingsLeap(m) && m.From() == castlings[p.turn*2].move.From()
}

func (p *Position) whyNotCastle(m Move) *MoveError {
	i := p.rightOf(m)
	mustBeFree, otherRook := castlings[i].mustBeFree, false
	if p.variant.FreeCastling() {
		_, mustBeFree = p.freePath(i)
		otherRook = m.To() != p.rooks[i]
	}
	switch {
	case p.verdict != 0:
		return p.refuse(CauseGameOver, m)
	case !p.variant.rules().castling:
		return p.refuse(CauseNoCastling, m)
	case p.rights>>i&1 == 0 || otherRook:
		return p.refuse(CauseCastlingRightLost, m)
	case p.variant.Walls()&mustBeFree != 0:
		return p.refuse(CauseWall, m).about(NoPiece, (p.variant.Walls() & mustBeFree).First())
	case p.Occupied()&mustBeFree != 0:
		return p.refuse(CauseCastlingBlocked, m)
	case p.checkers != 0:
		return p.refuse(CauseCastlesOutOfCheck, m)
	default:
		return p.refuse(CauseCastlesThroughCheck, m)
	}
}

// whyNoMatch explains why no legal move fits what was typed.
func (p *Position) whyNoMatch(pat pattern) *MoveError {
	if from := p.likeliestOrigin(pat); from != NoSquare {
		return p.whyIllegal(NewMove(from, pat.to, pat.promotion))
	}
	piece := NewPiece(p.turn, pat.kind)
	switch {
	case !p.HasLegalMove():
		return p.refuse(CauseGameOver, NoMove)
	case p.variant.Walls().Has(pat.to):
		return p.refuse(CauseWall, NoMove).about(NoPiece, pat.to)
	case !p.variant.Area().Has(pat.to):
		return p.refuse(CauseOffBoard, NoMove).about(NoPiece, pat.to)
	case pat.orBishop:
		return p.refuse(CauseNoBishopOrPawnReaches, NoMove).about(NoPiece, pat.to)
	case pat.from != everywhere && pat.kind != Pawn:
		return p.refuse(CauseNoneReachesFromThere, NoMove).about(piece, pat.to)
	default:
		return p.refuse(CauseNoneReaches, NoMove).about(piece, pat.to)
	}
}

// likeliestOrigin returns the square of the piece that the player most likely
// meant to move, or NoSquare if no piece stands out.
func (p *Position) likeliestOrigin(pat pattern) Square {
	if pat.kind == NoKind {
		return pat.from.First()
	}
	origins := p.origins(pat)
	for from := range origins.Squares() {
		if p.reaches(from, pat.to) || !origins.Several() && from != pat.to {
			return from
		}
	}
	// Of several pawns, it is the nearest one whose push is blocked.
	pawns := origins & p.kinds[Pawn]
	single, double := p.pushOrigins(pat.to)
	if pawns&single != 0 {
		return single.First()
	}
	return (pawns & double).First()
}

// whyAmbiguous lists the moves that all fit what was typed.
func (p *Position) whyAmbiguous(moves []Move) *MoveError {
	e := p.refuse(CauseAmbiguous, NoMove)
	for _, m := range moves {
		e.Candidates = append(e.Candidates, p.SAN(m))
	}
	slices.Sort(e.Candidates)
	return e
}
