package board

// Position is a legal position with its move counters. The zero value is an
// empty chess board with no legal move.
type Position struct {
	squares [64]Piece
	kinds   [King + 1]Bitboard
	sides   [2]Bitboard
	summary
	counters
	flags
}

// The small fields of a Position are embedded in groups that fit in registers. An accessor takes
// only its group as receiver, so calling it does not copy the whole Position.
type (
	summary struct {
		checkers Bitboard
		key      Key
		variant  Variant
	}
	counters struct {
		moveNumber uint16
		clock      uint16 // plies since a capture or pawn move
	}
	flags struct {
		enPassant Square // zero unless an en passant capture is legal, so that equal positions have equal keys
		rights    rights
		turn      Color
	}
)

// Variant returns the rules that the position is played by.
func (s summary) Variant() Variant { return s.variant }

// Turn returns the side to move.
func (f flags) Turn() Color { return f.turn }

// At returns the piece on s, or NoPiece if s is empty or off the board.
func (p Position) At(s Square) Piece {
	if s >= NoSquare {
		return NoPiece
	}
	return p.squares[s]
}

// King returns the square of c's king.
func (p Position) King(c Color) Square { return p.king(c) }

func (p *Position) king(c Color) Square { return (p.kinds[King] & p.sides[c&1]).First() }

// InCheck reports whether the side to move is in check.
func (s summary) InCheck() bool { return s.checkers != 0 }

// MoveNumber returns the number of the move being played, from 1.
func (c counters) MoveNumber() int { return int(c.moveNumber) }

// HalfmoveClock returns the number of plies since the last capture or pawn move.
func (c counters) HalfmoveClock() int { return int(c.clock) }

// Key returns the position's hash.
func (s summary) Key() Key { return s.key }

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.sides[White] | p.sides[Black] }

// Side returns the squares of c's pieces.
func (p *Position) Side(c Color) Bitboard { return p.sides[c&1] }

// OfKind returns the squares of both sides' pieces of kind k.
func (p *Position) OfKind(k Kind) Bitboard {
	if k > King {
		return 0
	}
	return p.kinds[k]
}

// Pieces returns the squares of c's pieces of kind k.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.OfKind(k) & p.sides[c&1] }

// Checkers returns the squares of the pieces that give check.
func (p *Position) Checkers() Bitboard { return p.checkers }

// GoalReached reports whether the side that moved last has won by bringing its king to the
// [Variant.KingGoal]. No move is legal then.
func (p *Position) GoalReached() bool { return p.kinds[King]&p.variant.rules().kingGoal != 0 }

// Lost reports whether the side to move has lost, by checkmate or by a rule of the variant.
func (p *Position) Lost() bool { return p.checkers != 0 && !p.HasLegalMove() || p.GoalReached() }

// InsufficientMaterial reports whether no series of moves can win: only mate does, and the kings
// have one knight between them, or only bishops on one colour of square.
func (p *Position) InsufficientMaterial() bool {
	if p.kinds[Pawn]|p.kinds[Rook]|p.kinds[Queen] != 0 || p.variant.rules().kingGoal != 0 {
		return false
	}
	bishops := p.kinds[Bishop]
	if p.kinds[Knight] != 0 {
		return !(p.kinds[Knight] | bishops).Several()
	}
	return bishops&darkSquares == 0 || bishops&^darkSquares == 0
}
