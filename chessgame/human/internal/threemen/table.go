package threemen

import "github.com/intermezzo/intermezzo/chessgame/board"

// A table has a row for each place of White's two men, and in it an entry for each square of the lone
// king, which is to move. The entry is 0 for a draw. Otherwise it is the number of moves in which a
// pawn safely promotes, or one more than the number in which a queen or rook mates.
type table [][64]uint8

// A pair is where White's king and its other man stand.
type pair struct{ king, man board.Square }

// Flipping these bits of a square mirrors the board.
const leftRight, upDown board.Square = 7, 56

func (p pair) mirrored(flip board.Square) pair { return pair{p.king ^ flip, p.man ^ flip} }

// mirrorToKept returns the flip to the one mirror image that a table keeps: that with the pawn on the
// files a to d, or else with the king in the corner from a1 to d4.
func (p pair) mirrorToKept(kind board.Kind) (flip board.Square) {
	if kind == board.Pawn {
		return leftRight * board.Square(p.man.File()/4)
	}
	return leftRight*board.Square(p.king.File()/4) | upDown*board.Square(p.king.Rank()/4)
}

// row numbers the pairs that a table keeps.
func (p pair) row(kind board.Kind) int {
	if kind == board.Pawn {
		return 64*(4*(p.man.Rank()-1)+p.man.File()) + int(p.king)
	}
	return 64*(4*p.king.Rank()+p.king.File()) + int(p.man)
}

func rowCount(kind board.Kind) int {
	if kind == board.Pawn {
		return 6 * 4 * 64
	}
	return 4 * 4 * 64
}
