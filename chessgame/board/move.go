package board

// Move is an origin, a destination and perhaps a promotion. Castling is the
// king's two-square move or, with [Variant.FreeCastling], its move onto the rook.
// Two moves with the same UCI text are equal.
type Move uint16

// NoMove is the zero Move. It is never legal.
const NoMove Move = 0

// NewMove returns the move between two squares, without asking whether it is
// legal anywhere. promotion is NoKind unless a pawn promotes.
func NewMove(from, to Square, promotion Kind) Move {
	if from|to >= NoSquare {
		return NoMove
	}
	return plainMove(from, to) | Move(promotion&7)<<12
}

func plainMove(from, to Square) Move { return Move(from)<<6 | Move(to) }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m >> 6 & 63) }

// To returns the square that the piece reaches.
func (m Move) To() Square { return Square(m & 63) }

// Promotion returns what the pawn becomes, if the move promotes one.
func (m Move) Promotion() (Kind, bool) { return m.promotion(), m.promotion() != NoKind }

func (m Move) promotion() Kind { return Kind(m >> 12 & 7) }

// String returns UCI text such as "e2e4" or "a7a8q", and "0000" for NoMove.
func (m Move) String() string {
	if m == NoMove {
		return "0000"
	}
	text := m.To().appendName(m.From().appendName(make([]byte, 0, 5)))
	if kind, ok := m.Promotion(); ok {
		text = append(text, pieceLetters[NewPiece(Black, kind)])
	}
	return string(text)
}

// Effect is all that a move does to the board, for a host to animate or describe.
type Effect struct {
	Piece            Piece
	From, To         Square // where the piece stood and stands, which free castling may leave the same
	Captured         Piece  // NoPiece if nothing is taken
	CapturedAt       Square // set with Captured; differs from To en passant
	Promoted         Piece  // NoPiece unless a pawn promotes
	Castles          bool
	RookFrom, RookTo Square // set with Castles
}

// Effect describes m, which should be legal here.
func (p Position) Effect(m Move) Effect {
	e := Effect{
		Piece: p.Mover(m), From: m.From(), To: m.To(),
		Captured: p.Victim(m), Promoted: NewPiece(p.turn, m.promotion()),
	}
	switch {
	case p.isEnPassant(m):
		e.CapturedAt = enPassantVictim(e.To)
	case e.Captured != NoPiece:
		e.CapturedAt = e.To
	case p.isCastling(m):
		e.Castles = true
		e.To, e.RookFrom, e.RookTo = p.castlingSquares(m)
	}
	return e
}

// Mover returns the piece that m moves.
func (p *Position) Mover(m Move) Piece { return p.squares[m.From()] }

// Victim returns the piece that m takes, en passant too, or NoPiece.
func (p *Position) Victim(m Move) Piece {
	if p.isEnPassant(m) {
		return p.squares[m.To()^8]
	}
	if p.sides[p.turn&1].Has(m.To()) { // free castling
		return NoPiece
	}
	return p.squares[m.To()]
}

func (p *Position) isEnPassant(m Move) bool {
	return m.To() == p.enPassant && p.enPassant != 0 && p.Mover(m).Kind() == Pawn
}

// enPassantVictim returns the square of the pawn whose double step has just skipped the given
// square.
func enPassantVictim(skipped Square) Square { return skipped ^ 8 }
