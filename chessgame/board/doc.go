// Package board holds the rules of chess and its variants:
// positions, legal moves, FEN, SAN and UCI text, game history and endings.
//
// A [Position] is a small comparable value that is always legal: it comes from
// [Variant.Start], [ParseFEN], [Stage] or a move. A [Game] adds the history that the
// repetition rule needs. All variants share one bitboard core, in which a
// smaller board is the corner at a1. Each [Variant] is defined in a file of its own,
// and [Stage] gives it another board, walls or a [Goal].
//
// Methods with a *Position receiver serve searches and evaluators. They
// neither copy the position nor allocate.
package board

import (
	"errors"
	"strconv"
)

// Every error of this package wraps one of these.
var (
	ErrBadFEN         = errors.New("bad FEN")
	ErrBadGoal        = errors.New("bad goal")
	ErrMalformedMove  = errors.New("not a move")
	ErrIllegalMove    = errors.New("illegal move")
	ErrAmbiguousMove  = errors.New("ambiguous move")
	ErrUnknownVariant = errors.New("unknown variant")
)

// quote makes outside text short and safe to print in an error.
func quote(text string) string {
	const longest = 24
	if len(text) > longest {
		return strconv.Quote(text[:longest]) + "…"
	}
	return strconv.Quote(text)
}
