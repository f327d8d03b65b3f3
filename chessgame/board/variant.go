package board

import (
	"fmt"
	"strings"
)

// Variant is a board size with its rules.
type Variant uint8

const (
	// Chess is the standard game.
	Chess Variant = iota
	// Microchess has four files and five ranks, and no castling, double step or en passant.
	Microchess
)

type variantRules struct {
	name         string
	files, ranks int
	startFEN     string
	area         Bitboard
	endRanks     Bitboard    // where pawns promote
	doubleStep   [2]Bitboard // by colour, where a double step lands
}

var variants = [2]variantRules{
	Chess: {
		name: "chess", files: 8, ranks: 8,
		startFEN: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		area:     everywhere, endRanks: rank1 | rank8,
		doubleStep: [2]Bitboard{rank1 << 24, rank1 << 32},
	},
	Microchess: {
		name: "microchess", files: 4, ranks: 5,
		startFEN: "knbr/p3/4/3P/RBNK w - - 0 1",
		area:     0x0f0f0f0f0f, endRanks: 0x0f0000000f,
	},
}

// ParseVariant returns the variant of that name, in any letter case.
func ParseVariant(name string) (Variant, error) {
	for v := range variants {
		if strings.EqualFold(name, variants[v].name) {
			return Variant(v), nil
		}
	}
	return Chess, fmt.Errorf("%w %s: choose chess or microchess", ErrUnknownVariant, quote(name))
}

func (v Variant) rules() *variantRules { return &variants[v&1] }

// Files returns the board's width.
func (v Variant) Files() int { return v.rules().files }

// Ranks returns the board's height.
func (v Variant) Ranks() int { return v.rules().ranks }

// Area returns all the squares of the board.
func (v Variant) Area() Bitboard { return v.rules().area }

// String returns "chess" or "microchess".
func (v Variant) String() string { return v.rules().name }

// Start returns the opening position; for microchess, Glimne's.
func (v Variant) Start() Position {
	p, _ := ParseFEN(v, v.rules().startFEN) // fails only for an unknown variant, which gets the empty board
	return p
}
