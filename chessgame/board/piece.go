package board

// Color is one of the two sides.
type Color uint8

// The sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string { return [...]string{"white", "black"}[c&1] }

// Kind is a piece without its colour.
type Kind uint8

// The kinds, cheapest first. NoKind is the kind of [NoPiece].
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// String returns the kind's name in lower case, such as "knight".
func (k Kind) String() string {
	return [8]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king", "none"}[k&7]
}

// Piece is a kind in a colour. Its value is below 16, so it can index a table.
type Piece uint8

// NoPiece stands on every empty square.
const NoPiece Piece = 0

// pieceLetters is indexed by Piece.
const pieceLetters = ".PNBRQK..pnbrqk."

var figurines = [16]rune([]rune(".♙♘♗♖♕♔..♟♞♝♜♛♚."))

// NewPiece returns the piece of that colour and kind, or NoPiece for NoKind.
func NewPiece(c Color, k Kind) Piece {
	if k == NoKind {
		return NoPiece
	}
	return Piece(c&1)<<3 | Piece(k&7)
}

// Color returns the piece's side. It means nothing for NoPiece.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Kind returns the piece's kind.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// Letter returns the FEN letter, upper case for White, or '.' for NoPiece.
func (p Piece) Letter() rune { return rune(pieceLetters[p&15]) }

// Figurine returns the Unicode chess symbol, or '.' for NoPiece.
func (p Piece) Figurine() rune { return figurines[p&15] }

// String returns a name such as "white knight", or "none".
func (p Piece) String() string {
	if p.Kind() == NoKind {
		return NoKind.String()
	}
	return p.Color().String() + " " + p.Kind().String()
}
