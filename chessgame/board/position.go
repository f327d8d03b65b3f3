package board

// Position is a legal position with its move counters. The zero value is an
// empty chess board with no legal move.
type Position struct {
	squares [64]Piece
	kinds   [King + 1]Bitboard // at NoKind, the walls
	sides   [2]Bitboard
	targets Bitboard // the pieces that GoalCapture still asks for
	summary
	counters
	flags
	rooks     [4]Square // with free castling, the rook of each right that is held
	checks    [2]uint8  // given by each side, if the variant counts them
	movesLeft uint16    // of the goal's limit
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
		verdict   verdict
	}
)

func emptyBoard(v Variant) Position {
	var p Position
	p.variant, p.key, p.kinds[NoKind] = v, v.rules().key, v.Walls()
	return p
}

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

// King returns the square of c's king, or NoSquare if c has none.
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

// Blockers returns the squares that stop a bishop, rook, queen or pawn: the pieces and the walls.
func (p *Position) Blockers() Bitboard { return p.sides[White] | p.sides[Black] | p.kinds[NoKind] }

// Side returns the squares of c's pieces.
func (p *Position) Side(c Color) Bitboard { return p.sides[c&1] }

// OfKind returns the squares of both sides' pieces of kind k.
func (p *Position) OfKind(k Kind) Bitboard {
	if k == NoKind || k > King {
		return 0
	}
	return p.kinds[k]
}

// Pieces returns the squares of c's pieces of kind k.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.OfKind(k) & p.sides[c&1] }

// Checkers returns the squares of the pieces that give check.
func (p *Position) Checkers() Bitboard { return p.checkers }
