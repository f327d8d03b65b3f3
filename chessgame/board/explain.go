package board

import "fmt"

// whyIllegal tells a player what is wrong with a move that is not legal.
func (p *Position) whyIllegal(m Move) string {
	from, to, piece := m.From(), m.To(), p.Mover(m)
	switch {
	case !p.HasLegalMove():
		return "the game is over"
	case from == to:
		return "a piece has to leave its square"
	case !p.variant.Area().Has(from):
		return fmt.Sprintf("%s is off the board", from)
	case !p.variant.Area().Has(to):
		return fmt.Sprintf("%s is off the board", to)
	case piece == NoPiece:
		return fmt.Sprintf("there is no piece on %s", from)
	case piece.Color() != p.turn:
		return fmt.Sprintf("the %s on %s is %s's, and it is %s's move", piece.Kind(), from, piece.Color(), p.turn)
	case p.isCastling(m) && from == castlings[p.turn*2].move.From():
		return p.whyNotCastle(m)
	case p.Side(p.turn).Has(to):
		return fmt.Sprintf("%s's own %s is on %s", p.turn, p.squares[to].Kind(), to)
	case !p.reaches(from, to):
		return p.whyOutOfReach(m)
	case p.IsLegal(NewMove(from, to, Queen)):
		return "the pawn must become a queen, rook, bishop or knight: add Q, R, B or N"
	case p.IsLegal(NewMove(from, to, NoKind)):
		return "only a pawn that reaches the last rank is promoted"
	case piece.Kind() == King:
		return fmt.Sprintf("the king would be in check on %s", to)
	case p.checkers != 0:
		return "the king would still be in check"
	default:
		return fmt.Sprintf("the %s on %s is pinned to its king", piece.Kind(), from)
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

func (p *Position) whyOutOfReach(m Move) string {
	from, to, piece := m.From(), m.To(), p.Mover(m)
	switch onItsLine := Attacks(piece, from, 0).Has(to); {
	case onItsLine && piece.Kind() == Pawn:
		return fmt.Sprintf("there is nothing for the pawn to take on %s", to)
	case onItsLine:
		blocker := (Between(from, to) & p.Occupied() & Attacks(piece, from, p.Occupied())).First()
		return fmt.Sprintf("the %s on %s is in the way", p.At(blocker).Kind(), blocker)
	default:
		return fmt.Sprintf("the %s on %s cannot move to %s", piece.Kind(), from, to)
	}
}

func (p *Position) whyNotCastle(m Move) string {
	i := p.turn * 2
	if m.To() < m.From() {
		i++
	}
	switch {
	case p.variant != Chess:
		return fmt.Sprintf("there is no castling in %s", p.variant)
	case p.rights>>i&1 == 0:
		return fmt.Sprintf("%s may no longer castle on that side", p.turn)
	case p.Occupied()&castlings[i].mustBeFree != 0:
		return "there is a piece between the king and the rook"
	case p.checkers != 0:
		return "the king cannot castle out of check"
	default:
		return "the king cannot castle through or into check"
	}
}

// whyNoMatch explains the move that the player most likely meant.
func (p *Position) whyNoMatch(pat pattern) string {
	if pat.kind == NoKind {
		return p.whyIllegal(NewMove(pat.from.First(), pat.to, pat.promotion))
	}
	origins := p.origins(pat)
	for from := range origins.Squares() {
		if p.reaches(from, pat.to) || !origins.Several() && from != pat.to {
			return p.whyIllegal(NewMove(from, pat.to, pat.promotion))
		}
	}
	switch {
	case !p.HasLegalMove():
		return "the game is over"
	case !p.variant.Area().Has(pat.to):
		return fmt.Sprintf("%s is off the board", pat.to)
	case pat.orBishop:
		return fmt.Sprintf("no %s bishop or b-pawn can move to %s", p.turn, pat.to)
	case pat.from != everywhere && pat.kind != Pawn:
		return fmt.Sprintf("no %s %s can move from there to %s", p.turn, pat.kind, pat.to)
	default:
		return fmt.Sprintf("no %s %s can move to %s", p.turn, pat.kind, pat.to)
	}
}
