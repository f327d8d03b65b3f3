package board

import (
	"iter"
	"math/bits"
)

// Square numbers the squares rank by rank, from a1 = 0 to h8 = 63, on every board.
type Square uint8

// NoSquare is off the board.
const NoSquare Square = 64

// SquareAt returns the square on a zero-based file and rank, or NoSquare if
// either is outside 0–7.
func SquareAt(file, rank int) Square {
	if uint(file|rank) > 7 {
		return NoSquare
	}
	return Square(rank<<3 | file)
}

// File returns the zero-based file: 0 is the a-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns the zero-based rank: 0 is White's home rank.
func (s Square) Rank() int { return int(s >> 3) }

// Bitboard returns the set that holds s alone. s must not be NoSquare.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// String returns a name such as "e4", or "-" for NoSquare.
func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return string(s.appendName(nil))
}

func (s Square) appendName(dst []byte) []byte {
	return append(dst, 'a'+byte(s.File()), '1'+byte(s.Rank()))
}

// Bitboard is a set of squares: bit n stands for Square n.
type Bitboard uint64

const (
	everywhere  Bitboard = 1<<64 - 1
	fileA       Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1       Bitboard = 0xff
	rank8                = rank1 << 56
	darkSquares Bitboard = 0xaa55aa55aa55aa55
)

// FileSquares returns the eight squares of a zero-based file.
func FileSquares(file int) Bitboard { return fileA << (file & 7) }

// RankSquares returns the eight squares of a zero-based rank.
func RankSquares(rank int) Bitboard { return rank1 << (rank & 7 * 8) }

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b>>s&1 != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Several reports whether the set has more than one square.
func (b Bitboard) Several() bool { return b&(b-1) != 0 }

// First returns the lowest square, or NoSquare if the set is empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Squares yields the squares, lowest first.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Forward moves every square one rank towards the far side of c.
func (b Bitboard) Forward(c Color) Bitboard {
	if c == White {
		return b << 8
	}
	return b >> 8
}

// Beside returns the squares directly left and right of those in the set.
func (b Bitboard) Beside() Bitboard { return b&^fileA>>1 | b&^fileH<<1 }
